//! Every format in which a browser keeps a player's data.

use protocol::Person;
use serde::Serialize;

use super::{
    ledger::Ledger,
    settings::{Look, Settings},
    versions::Versioned,
};
use crate::state::{
    conventions::Conventions,
    history::rounds::History,
    lessons::{exercise::LessonAttempt, learned::Learned},
    online::seats::Seats,
    play::{
        matches::Match, players::Players, ratings::Ratings, results::Results, score::Score, table::Table,
    },
    puzzles::{
        classic::ClassicAttempt,
        daily::{
            attempt::{DailyAttempt, Unfinished},
            results::Days,
        },
        progress::Progress,
        stock::{EndlessAttempt, EndlessProgress},
    },
};

/// The first part of every key.
pub const PREFIX: &str = "tictactoe";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Score,
    Settings,
    Players,
    Progress,
    Table,
    ClassicAttempt,
    Seats,
    Person,
    Results,
    Ledger,
    Match,
    Look,
    History,
    Days,
    DailyAttempt,
    Unfinished,
    Restores,
    Restored,
    Ratings,
    EndlessProgress,
    EndlessAttempt,
    Learned,
    LessonAttempt,
}

impl Format {
    /// Like `tictactoe.score`, or `tictactoe.vanishing.score` for a `game`.
    pub fn key(self, game: Option<&str>) -> String {
        let name = match self {
            Self::Score => "score",
            Self::Settings => "settings",
            Self::Players => "players",
            Self::Progress => "puzzles",
            Self::Table => "round",
            Self::ClassicAttempt => "attempt",
            Self::Seats => "rooms",
            Self::Person => "person",
            Self::Results => "results",
            Self::Ledger => "ledger",
            Self::Match => "match",
            Self::Look => "look",
            Self::History => "history",
            Self::Days => "daily",
            Self::DailyAttempt => "daily-attempt",
            Self::Unfinished => "daily-unfinished",
            Self::Restores => "restores",
            Self::Restored => "restored",
            Self::Ratings => "rating",
            Self::EndlessProgress => "practice",
            Self::EndlessAttempt => "practice-attempt",
            Self::Learned => "lessons",
            Self::LessonAttempt => "lesson-attempt",
        };
        [PREFIX].into_iter().chain(game).chain([name]).collect::<Vec<_>>().join(".")
    }

    /// Whether each tab keeps its own, as a rule.
    pub fn is_per_tab(self) -> bool {
        matches!(
            self,
            Self::Table
                | Self::ClassicAttempt
                | Self::DailyAttempt
                | Self::Unfinished
                | Self::Restored
                | Self::EndlessAttempt
                | Self::LessonAttempt
        )
    }

    /// Whether a player would miss it.
    pub fn is_worth_keeping(self) -> bool {
        matches!(
            self,
            Self::Score | Self::Progress | Self::Days | Self::Seats | Self::EndlessProgress | Self::Learned
        )
    }
}

/// The newest version of a format.
pub trait Saved: Versioned + Serialize + Clone + Send + Sync + 'static {
    const FORMAT: Format;

    /// Of a format that each tab keeps for itself: whether a later tab should take this up.
    fn outlasts_tab(&self) -> bool {
        false
    }
}

macro_rules! saved {
    ($name:ident $(<$game:ident>)?, $previous:ty, $upgrade:expr $(, outlasts_tab: $outlasts:expr)?) => {
        impl$(<$game: Conventions>)? $crate::state::saved::formats::Saved for $name$(<$game>)? {
            const FORMAT: $crate::state::saved::formats::Format = $crate::state::saved::formats::Format::$name;

            $(fn outlasts_tab(&self) -> bool {
                $outlasts(self)
            })?
        }

        impl$(<$game: Conventions>)? $crate::state::saved::versions::Versioned for $name$(<$game>)? {
            type Previous = $previous;

            fn upgrade(previous: Self::Previous) -> Self {
                $upgrade(previous)
            }
        }
    };
}

/// For a format that has never changed.
macro_rules! first_version {
    ($name:ident) => {
        $crate::state::saved::formats::saved!(
            $name,
            $crate::state::saved::versions::Nothing,
            $crate::state::saved::versions::Nothing::into_any
        );
    };
}

/// For one whose type still reads version 1, but holds more than a page of that time would write back.
macro_rules! second_version {
    ($name:ident $(<$game:ident>)? $(, outlasts_tab: $outlasts:expr)?) => {
        $crate::state::saved::formats::saved!($name $(<$game>)?, $crate::state::saved::versions::First<Self>, $crate::state::saved::versions::First::into_inner $(, outlasts_tab: $outlasts)?);
    };
}

pub(crate) use {first_version, saved, second_version};

first_version!(Score);
first_version!(Settings);
first_version!(Progress);
first_version!(ClassicAttempt);
first_version!(Seats);
first_version!(Person);
first_version!(Ledger);
first_version!(Look);
first_version!(History);
first_version!(Days);
first_version!(DailyAttempt);
first_version!(Unfinished);
first_version!(EndlessAttempt);
first_version!(Learned);
first_version!(LessonAttempt);
second_version!(Results);
second_version!(Match);
second_version!(Ratings);
second_version!(EndlessProgress);
second_version!(Players);
second_version!(Table<G>, outlasts_tab: Self::is_unfinished);
