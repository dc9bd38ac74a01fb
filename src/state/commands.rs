//! Everything that a player can ask for, by key or by button.

use engine::classic::Goal;
use rules::{Mark, Shape};

use super::play::players::Seating;

/// What a page with a board is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Play,
    Analysis,
    Puzzles,
    Online,
    Daily,
    /// A game's endless puzzles.
    Practice,
}

/// How a cell was chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Via {
    Pointer,
    /// Enter, Space, or a screen reader's own way of pressing a button.
    Activation,
    /// By its move's name, with a key or a script.
    Name,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Digit(char),
    Choose,
    Arrow(Direction),
    Cursor(Direction),
    ReadBoard,
    Help,

    ReadSmallBoard,
    ReadRow,
    TypeMove,
    PlayTyped,
    Reshape(Shape),

    Restart,
    Undo,
    Hint,
    Mute,
    Seat(Seating),
    ToggleScene,
    SetUpMatch,
    StartAfresh,
    Reset,

    Clear,
    Try(usize),
    Back,
    Forward,
    GoTo(usize),
    Opener(Mark),
    AsPlayed,
    BringBack,
    HideValues,
    ShowMe,
    RetryMistakes,
    Share,

    Retry,
    ShowSolution,
    Previous,
    Next,
    Goal(Goal),
    /// By its place among those with the same goal, from 0.
    Puzzle(usize),

    Join,
    AskToResign,
    Resign,
    Again,
    Invite,
    CopyLink,
    TellTime,
    Seek,
    WarmUp,
    StopSeeking,
    FreePlace,
    OfferDevice,
    CopyDeviceLink,
    ContinueHere,
    UndoDevices,
    Ready,

    Earlier,
    Later,
    Today,
    ShareResult,
}
