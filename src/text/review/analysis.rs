//! What any game's analysis says of the position on its board, and of its moves.

use engine::Prospect;

use crate::{
    state::{
        conventions::Conventions,
        review::{analysis::Analysis, judgement::Grade},
    },
    text::{messages::t, play::table::last_move, words::Words},
};

/// The word beside a move in the list.
pub fn flag(grade: Grade) -> Option<String> {
    match grade {
        Grade::Mistake => Some(t!(moves_mistake)),
        Grade::TurningPoint => Some(t!(moves_turning_point)),
        Grade::SlowerWin | Grade::Best => None,
    }
}

/// What is spoken on stepping to a position.
pub fn arrival(analysis: Analysis<impl Words + Conventions>) -> String {
    if analysis.shown().is_empty() { t!(analysis_empty) } else { last_move(analysis.shown()) }
}

/// "in 2". A draw may have no length.
pub fn length(Prospect { moves, .. }: Prospect) -> String {
    if moves == 0 { String::new() } else { t!(value_length, moves) }
}

/// For an empty square's accessible name: "loss in 2".
pub fn remark(Prospect { verdict, moves }: Prospect) -> String {
    if moves == 0 { t!(value_verdict, verdict) } else { t!(value_remark, verdict, moves) }
}
