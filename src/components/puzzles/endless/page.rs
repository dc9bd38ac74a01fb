//! What a page of endless puzzles shows, and how it fetches one.

use engine::stock::Stock;
use leptos::{prelude::untrack, task::spawn_local};
use rules::{Round, Variant};

use crate::{
    browser::{packs, storage::Browser},
    components::{
        board::cells::Cells,
        frame::controller::{Controller, Report},
        puzzles::{
            forced,
            session::{Page, Solving},
        },
    },
    state::{
        commands::Activity,
        conventions::Conventions,
        puzzles::{
            endless::Endless,
            solver::{Input, Solver},
            source::Source,
            stock::EndlessAttempt,
        },
        saved::shelf::Kept,
    },
    text::{
        messages::t,
        puzzles::{endless, forced::headline},
    },
};

pub type EndlessPage = Solving<Endless<Browser>>;

impl EndlessPage {
    pub fn new(stock: Stock) -> Self {
        let endless = Endless::new(stock, Browser);
        let solver = Solver::new(endless.clone(), endless.first(), Browser, stock.game.key_part());
        Self::of(Controller::new(Activity::Series, stock.game.board_kind()), solver)
    }

    pub fn stock(self) -> Stock {
        untrack(|| self.source().stock)
    }

    /// `None` until a puzzle has come.
    pub fn attempt(self) -> Option<EndlessAttempt> {
        Some(self.attempt.get()).filter(|&attempt| untrack(|| self.source()).is_puzzle(attempt))
    }

    pub fn round(self) -> Round<Variant> {
        self.attempt.get().round()
    }
}

impl Page for Endless<Browser> {
    fn fetch(session: EndlessPage, number: u16) {
        spawn_local(async move {
            session.send(Input::Fetched(number, packs::puzzle(session.stock(), number).await.as_ref()))
        });
    }

    fn cells(session: EndlessPage) -> Cells {
        forced::cells(session.round().position(), session.attempt(), true)
    }

    fn report(session: EndlessPage) -> Report {
        let Some(attempt) = session.attempt() else {
            return Report { note: t!(practice_loading), look: "daily", ..Report::default() };
        };
        let practice = session.source().practice;
        Report {
            headline: headline(attempt),
            onward: session.onward(),
            note: endless::note(attempt, &practice.get()),
            piece: Some(attempt.solvers_piece()),
            verdict: attempt.verdict(),
            look: forced::look(attempt.stage()),
            is_under_way: !attempt.is_fresh() && !attempt.stage().is_over(),
            warning: practice.warning(),
            ..Report::default()
        }
    }
}
