//! What a source of puzzles has to tell.

use super::daily::bad_date;
use crate::{
    state::puzzles::source::Notice,
    text::{links, messages::t, words::Words},
};

pub fn notice(notice: Notice, game: impl Words) -> String {
    match notice {
        Notice::BadLink(fault) => links::fault(game, &fault),
        Notice::BadDate(fault) => bad_date(fault),
        Notice::WrongClock => t!(daily_wrong_clock),
        Notice::YesterdayWaits => t!(daily_yesterday_waits),
        Notice::NoEarlierDay => t!(daily_no_earlier),
        Notice::NoLaterDay => t!(daily_no_later),
        Notice::NotFetched => t!(practice_failed),
        Notice::ProgressReset => t!(progress_reset),
    }
}
