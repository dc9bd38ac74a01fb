//! What the pages of forced wins share, daily or endless.

use rules::{Round, Rules, Variant};

use crate::{
    components::board::cells::Cells,
    state::{
        links::{
            fields::{round_fields, to_query},
            routes::Routes,
        },
        puzzles::{
            attempt::{Attempt, Stage},
            forced::Forced,
        },
    },
    text::{messages::t, words::Cue},
};

/// `attempt` is `None` while the page has only an empty `position`.
pub fn cells(position: Variant, attempt: Option<Attempt<impl Forced>>, has_next: bool) -> Cells {
    let is_enabled = |place| match attempt.map(Attempt::stage) {
        Some(Stage::Solving) => position.check(place).is_ok(),
        Some(Stage::Solved) => has_next,
        stage => stage == Some(Stage::Refuted),
    };
    let cue = |place| {
        let attempt = attempt?;
        match attempt.solvers_moves().position(|own| own == place).filter(|_| attempt.is_shown()) {
            Some(index) => Some(Cue { look: Cells::HELD, remark: t!(moves_number, number = index + 1) }),
            None => (attempt.hint() == Some(place)).then(Cells::hint),
        }
    };
    Cells::of(position, is_enabled, cue)
}

pub fn analysis_link(start: Round<Variant>, routes: &Routes) -> String {
    [routes.analysis(start.position()), to_query(&round_fields(start))].join("?")
}

pub fn look(stage: Stage) -> &'static str {
    match stage {
        Stage::Solved => "daily solved",
        Stage::Refuted => "daily refuted",
        Stage::Solving | Stage::Waiting => "daily",
    }
}
