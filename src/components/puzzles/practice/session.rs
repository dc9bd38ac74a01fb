//! One puzzle after another from a game's stock, and the rating that they earn.

use engine::{Verdict, forced::Puzzle, stock::Stock};
use leptos::{prelude::*, task::spawn_local};
use rules::{Mark, Round, Variant};

use crate::{
    browser::{address, clock, packs, storage::Stored},
    components::{
        board::cells::Cells,
        frame::controller::{Controller, Report, Session, Via},
        puzzles::{forced, page::PuzzlePage},
    },
    state::{
        commands::{Activity, Command},
        conventions::Conventions,
        links::query::Query,
        puzzles::{
            attempt::Stage,
            stock::{Practice, StockAttempt, Stocked},
        },
    },
    text::{
        links,
        messages::t,
        play::table,
        puzzles::{attempt::onward, forced as words},
        rating,
    },
};

#[derive(Clone, Copy)]
pub struct Practicing {
    pub controller: Controller,
    pub stock: Stock,
    pub practice: Stored<Practice>,
    attempt: Stored<StockAttempt>,
    /// The number of the puzzle that is on its way, or that failed to come.
    wanted: StoredValue<Option<u16>>,
    /// Whether the try on the board is the one that has just been rated.
    is_rated: RwSignal<bool>,
    moved_at: StoredValue<f64>,
}

fn no_attempt(stock: Stock) -> StockAttempt {
    StockAttempt::at(Stocked {
        number: 0,
        puzzle: Puzzle { start: Round::of(stock.game, Mark::X), moves: 0 },
    })
}

impl Practicing {
    pub fn new(stock: Stock) -> Self {
        Self {
            controller: Controller::new(Activity::Practice, stock.game.board_kind()),
            stock,
            practice: Stored::new(stock.game.key_part(), Practice::default()),
            attempt: Stored::new(stock.game.key_part(), no_attempt(stock)),
            wanted: StoredValue::new(None),
            is_rated: RwSignal::new(false),
            moved_at: StoredValue::new(f64::MIN),
        }
    }

    /// `None` until a puzzle has come.
    pub fn attempt(self) -> Option<StockAttempt> {
        Some(self.attempt.get()).filter(|attempt| attempt.problem.number > 0)
    }

    pub fn round(self) -> Round<Variant> {
        self.attempt.get().round()
    }

    /// `notice` is shown with it.
    fn fetch(self, number: u16, notice: Option<String>) {
        self.wanted.set_value(Some(number));
        spawn_local(async move {
            let puzzle = packs::puzzle(self.stock, number).await;
            match puzzle {
                _ if self.wanted.get_value() != Some(number) => {}
                Some(puzzle) => {
                    self.wanted.set_value(None);
                    self.begin(Stocked { number, puzzle });
                    self.controller.announcer.set_notice(notice);
                }
                None => self.controller.announcer.notify(&t!(practice_failed)),
            }
        });
    }

    fn begin(self, problem: Stocked) {
        self.is_rated.set(false);
        self.open(StockAttempt::at(problem));
    }

    fn next_number(self) -> u16 {
        self.practice.peek().next(self.stock, clock::random())
    }

    fn meet(self, attempt: StockAttempt, verdict: Option<Verdict>) {
        let (number, now) = (attempt.problem.number, clock::seconds());
        self.is_rated.set(verdict.is_some() && !self.practice.peek().has_met(number));
        self.practice.update(move |practice| practice.meet(self.stock, number, verdict, now));
    }

    fn note(self, attempt: StockAttempt) -> String {
        let (practice, solver) = (self.practice.get(), attempt.solver());
        let is_new = !practice.has_met(attempt.problem.number);
        let start = if is_new { t!(forced_start, solver) } else { t!(practice_start_again, solver) };
        let news = self.is_rated.get().then(|| rating::news(&practice.rating));
        let aside = attempt.hint().map(|_| t!(practice_helped)).or(news.clone());
        words::note(attempt, start, news.unwrap_or_else(|| t!(practice_unrated)), aside.unwrap_or_default())
    }
}

impl PuzzlePage<Stocked> for Practicing {
    const HAS_NEXT: bool = true;

    fn controller(self) -> Controller {
        self.controller
    }

    fn stored(self) -> Stored<StockAttempt> {
        self.attempt
    }

    fn moved_at(self) -> StoredValue<f64> {
        self.moved_at
    }

    fn on_show(self, attempt: StockAttempt) {
        address::replace_query(&format!("puzzle={}", attempt.problem.number));
    }

    fn on_help(self, attempt: StockAttempt) {
        self.meet(attempt, None);
    }

    /// A wrong move counts at once, or a Retry ahead of the answer would hide it.
    fn on_move(self, attempt: StockAttempt, by_person: bool) {
        if by_person && attempt.has_gone_wrong() {
            self.meet(attempt, Some(Verdict::Loss));
        } else if by_person && attempt.stage() == Stage::Solved {
            self.meet(attempt, Some(Verdict::Win));
        }
    }
}

impl Session for Practicing {
    /// Opens the URL's puzzle, else the one that this tab left unsolved, else the next.
    fn take_over(&self) {
        let stock = self.stock;
        self.practice.follow(Practice::default);
        self.attempt.follow(move || no_attempt(stock));
        let named = Query(&address::query()).number("puzzle", 1..=stock.count().into());
        let notice = named.as_ref().err().map(|fault| links::fault(stock.game, fault));
        match (named.ok().flatten().map(|number| number as u16), self.attempt()) {
            (named, Some(held))
                if named.map_or(held.stage() != Stage::Solved, |number| number == held.problem.number) =>
            {
                self.open(held);
                self.controller.announcer.set_notice(notice);
            }
            (named, _) => self.fetch(named.unwrap_or_else(|| self.next_number()), notice),
        }
        self.answer_when_due();
    }

    fn cells(&self) -> Cells {
        forced::cells(self.round().position(), self.attempt(), Self::HAS_NEXT)
    }

    fn report(&self) -> Report {
        let Some(attempt) = self.attempt() else {
            return Report { note: t!(practice_loading), look: "daily", ..Report::default() };
        };
        Report {
            headline: words::headline(attempt),
            onward: onward(attempt.stage(), Self::HAS_NEXT),
            note: self.note(attempt),
            mark: Some(attempt.solver()),
            verdict: attempt.verdict(),
            look: match attempt.stage() {
                Stage::Solved => "daily solved",
                Stage::Refuted => "daily refuted",
                Stage::Solving | Stage::Waiting => "daily",
            },
            is_under_way: !attempt.is_fresh() && !attempt.stage().is_over(),
            warning: self.practice.warning(),
        }
    }

    fn reading(&self) -> String {
        table::reading(self.attempt.peek().round().position())
    }

    fn choose(&self, cell: usize, via: Via) {
        if untrack(|| self.attempt()).is_some() {
            self.try_cell(cell, via);
        }
    }

    fn perform(&self, command: Command) {
        match (command, untrack(|| self.attempt()), self.wanted.get_value()) {
            (Command::Next, _, Some(wanted)) => self.fetch(wanted, None),
            (Command::Next, Some(attempt), None) => {
                self.practice.update({
                    let stock = self.stock;
                    move |practice| practice.meet(stock, attempt.problem.number, None, 0)
                });
                self.fetch(self.next_number(), None);
            }
            (Command::Retry, Some(attempt), _) => self.begin(attempt.problem),
            (Command::Hint | Command::ShowSolution, Some(_), _) => self.help(command),
            _ => {}
        }
    }
}
