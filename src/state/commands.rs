//! Everything that a player can ask for, by key or by button.

use engine::classic::Goal;
use protocol::{Proposed, Reaction, tournament::Order};
use rules::{Mark, Terms};

use super::play::players::Seating;

/// What a page with a board is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Play,
    Analysis,
    Puzzles,
    Online,
    Daily,
    /// A game's endless puzzles, or the lessons.
    Series,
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

/// The controller carries out the first few itself, and hands the rest to the page, which has one feature's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Digit(char),
    Choose,
    Arrow(Direction),
    Cursor(Direction),
    ReadBoard,
    Help,
    Mute,
    SetTerms(Terms),
    ToggleScene,
    Large(LargeCommand),
    Play(PlayCommand),
    Review(ReviewCommand),
    Puzzle(PuzzleCommand),
    Room(RoomCommand),
    Online(OnlineCommand),
    Tournament(TournamentCommand),
}

/// On Ultimate's board and the big ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LargeCommand {
    ReadSmallBoard,
    ReadRow,
    TypeMove,
    PlayTyped,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayCommand {
    Restart,
    Undo,
    Hint,
    Seat(Seating),
    SetUpMatch,
    StartAfresh,
    Reset,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewCommand {
    Clear,
    Try(usize),
    Back,
    Forward,
    GoTo(usize),
    /// The move with this number.
    Explain(usize),
    Opener(Mark),
    AsPlayed,
    BringBack,
    HideValues,
    ShowMe,
    RetryMistakes,
    ThinkDeeper,
    Chances,
    Share,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleCommand {
    Hint,
    ShowSolution,
    Retry,
    Previous,
    Next,
    Goal(Goal),
    /// By its place among those with the same goal, from 0.
    Puzzle(usize),
    Reset,
    Earlier,
    Later,
    Today,
    ShareResult,
    /// Before the daily puzzle.
    WarmUp,
    /// To an endless puzzle that was missed.
    Missed,
}

/// In a room and at a tournament alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomCommand {
    Join,
    ContinueHere,
    AskToResign,
    Resign,
    Again,
    TellTime,
    /// To the name that has been typed.
    Rename,
    OfferDevice,
    CopyDeviceLink,
    Propose(Proposed),
    /// Whether the player agrees.
    Answer(bool),
    React(Reaction),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnlineCommand {
    Create,
    Seek,
    SeekAgain,
    WarmUp,
    /// To the game that someone else is waiting for.
    SwitchGame,
    StopSeeking,
    /// From the invitation, and from a room with two players.
    Invite,
    Share,
    CopyLink,
    FreePlace,
    CarryOver,
    UndoDevices,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentCommand {
    Rest,
    Ready,
    Knock,
    /// One that names no player, after any question.
    Order(Order),
    /// One for the player whom the host has chosen.
    ForChosen(Order),
    AskToRemove,
    AskToRenameAll,
    AskToEnd,
    AskToRunAgain,
    AskToDelete,
    /// Whether the standings are to stop there.
    TopFive(bool),
    /// Shows large the round on that live board, from which the host can go to any other.
    Enlarge(usize),
    Manage,
    Download,
}

macro_rules! of_features {
    ($($feature:ident($kind:ty)),*) => {$(
        impl From<$kind> for Command {
            fn from(command: $kind) -> Self {
                Self::$feature(command)
            }
        }
    )*};
}

of_features!(
    Large(LargeCommand),
    Play(PlayCommand),
    Review(ReviewCommand),
    Puzzle(PuzzleCommand),
    Room(RoomCommand),
    Online(OnlineCommand),
    Tournament(TournamentCommand)
);
