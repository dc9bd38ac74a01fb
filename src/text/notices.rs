//! What is said of the browser: storage, sound, the 3D board and the worker.

use super::sentence::fill;
use crate::state::saved::formats::Format;

pub const SOUND_ON: &str = "Sound on.";
pub const SOUND_OFF: &str = "Sound off.";
pub const PROGRESS_RESET: &str = "Progress reset.";
pub const SCORE_RESET: &str = "Score reset.";

pub const COPIED: &str = "Link copied.";
pub const SCENE_LOADING: &str = "Loading the 3D board…";
pub const SCENE_UNSUPPORTED: &str = "3D needs WebGL2, which isn’t available here. The flat board carries on.";
pub const SCENE_NOT_LOADED: &str = "The 3D board didn’t load. The flat board carries on.";
pub const SCENE_LOST: &str = "The browser took away the 3D graphics. The flat board carries on.";

pub const SEEKING_HINT: &str = "Looking for a good move…";
pub const COMPUTER_STALLED: &str =
    "The computer’s download has stalled. Check your connection, and try again.";
pub const COMPUTER_FAILED: &str = "The computer couldn’t start. Check your connection, and try again.";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StorageTrouble {
    /// Storage is blocked or full.
    NotSaving,
    /// A newer release's data is in the way.
    Newer,
    /// Damaged data was moved to another key; saving works.
    SetAside,
    /// The history made way; saving works.
    HistoryDropped,
}

pub fn storage(trouble: StorageTrouble, format: Format) -> String {
    let sentence = match trouble {
        StorageTrouble::NotSaving if format == Format::Seats => {
            "Storage is blocked or full, so your seat lasts only as long as this tab."
        }
        StorageTrouble::NotSaving => "Storage is blocked or full, so your {data} won’t be kept.",
        StorageTrouble::Newer => {
            "A newer version saved your {data}. That is left as it is, so changes here won’t be kept."
        }
        StorageTrouble::HistoryDropped => {
            "Storage is full, so your history of rounds was dropped to keep your {data}."
        }
        StorageTrouble::SetAside => "Damaged data for your {data} was set aside, and we started afresh.",
    };
    let data = match format {
        Format::Score | Format::Results => "score",
        Format::Match => "match",
        Format::Settings | Format::Players | Format::Look => "settings",
        Format::History => "history",
        Format::Days => "daily streak",
        Format::Restores | Format::Restored => "way to undo this",
        Format::Progress => "puzzle progress",
        Format::Table => "round",
        Format::ClassicAttempt | Format::DailyAttempt | Format::Unfinished => "puzzle attempt",
        Format::Seats => "seats in rooms",
    };
    fill(sentence, &[("data", data)])
}
