//! What any game's analysis says of the position on its board, and of its moves.

use engine::Prospect;

use crate::{
    state::{
        conventions::Conventions,
        review::{
            analysis::Analysis,
            findings::Valued,
            judgement::Grade,
            retry::{Retry, Stage},
        },
    },
    text::{board::BoardWords, messages::t, play::table::last_move, words::Words},
};

/// The words beside a move in the list.
pub fn flag(grade: Grade, has_turned_the_round: bool) -> Option<String> {
    let flag = (grade >= Grade::Inaccuracy).then(|| t!(moves_grade, grade = grade.id()))?;
    Some(if has_turned_the_round { t!(moves_turning_point, flag) } else { flag })
}

/// The headline, how to go on, and the note.
pub fn retry<G: Words + Valued>(retry: &Retry<G>, stage: Stage, by: &str) -> [String; 3] {
    let ((number, all), board) = (retry.progress(), retry.from.round().position().board());
    match stage {
        Stage::Solving => [
            t!(retry_mistake, number, all),
            String::new(),
            t!(retry_posed, place = board.place(retry.mistake())),
        ],
        Stage::Checking => [t!(retry_checking), String::new(), String::new()],
        Stage::Better => [t!(retry_better), t!(puzzle_tap_to_retry, by), t!(retry_skip)],
        Stage::Wrong => [t!(retry_wrong), t!(puzzle_tap_to_retry, by), t!(retry_skip)],
        Stage::Right if number < all => [t!(retry_right), t!(retry_next, by), String::new()],
        Stage::Right => [t!(retry_right), t!(retry_back, by), t!(retry_last)],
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
