//! What is said when the browser's storage fails.

use crate::{state::saved::formats::Format, text::messages::t};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Trouble {
    /// Storage is blocked or full.
    NotSaving,
    /// A newer release's data is in the way.
    Newer,
    /// Damaged data was moved to another key; saving works.
    SetAside,
    /// The history made way; saving works.
    HistoryDropped,
}

pub fn warning(trouble: Trouble, format: Format) -> String {
    let data = match format {
        Format::Score | Format::Results | Format::Ledger | Format::Ratings => "score",
        Format::Match => "match",
        Format::Settings | Format::Person | Format::Players | Format::Look => "settings",
        Format::History => "history",
        Format::Days => "streak",
        Format::Restores | Format::Restored => "undo",
        Format::Progress | Format::EndlessProgress | Format::Learned => "progress",
        Format::Table => "round",
        Format::ClassicAttempt
        | Format::DailyAttempt
        | Format::Unfinished
        | Format::EndlessAttempt
        | Format::LessonAttempt => "attempt",
        Format::Seats => "seats",
    };
    match trouble {
        Trouble::NotSaving => t!(storage_not_saving, data),
        Trouble::Newer => t!(storage_newer, data),
        Trouble::HistoryDropped => t!(storage_history_dropped, data),
        Trouble::SetAside => t!(storage_set_aside, data),
    }
}
