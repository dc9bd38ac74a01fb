//! Each command's button, and its line in the list of keys. Only the server renders these.

use protocol::tournament::Order;

use super::messages::t;
use crate::state::commands::{
    Command, LargeCommand, OnlineCommand, PlayCommand, PuzzleCommand, ReviewCommand, RoomCommand,
    TournamentCommand,
};

/// Empty for a command that has no button of its own.
pub fn label(command: impl Into<Command>) -> String {
    match command.into() {
        Command::ReadBoard => t!(button_read_board),
        Command::Large(command) => match command {
            LargeCommand::TypeMove => t!(big_type_label),
            LargeCommand::ReadSmallBoard => t!(button_read_small_board),
            LargeCommand::ReadRow => t!(button_read_row),
            LargeCommand::PlayTyped => t!(button_play_typed),
        },
        Command::Play(command) => of_play(command),
        Command::Review(command) => of_review(command),
        Command::Puzzle(command) => of_puzzle(command),
        Command::Room(command) => of_room(command),
        Command::Online(command) => of_online(command),
        Command::Tournament(command) => of_tournament(command),
        _ => String::new(),
    }
}

fn of_play(command: PlayCommand) -> String {
    match command {
        PlayCommand::Restart => t!(button_restart),
        PlayCommand::Undo => t!(button_undo),
        PlayCommand::Hint => t!(button_hint),
        PlayCommand::StartAfresh => t!(match_start_again),
        PlayCommand::Seat(_) | PlayCommand::SetUpMatch | PlayCommand::Reset => String::new(),
    }
}

fn of_review(command: ReviewCommand) -> String {
    match command {
        ReviewCommand::Clear => t!(button_clear),
        ReviewCommand::Back => t!(button_back),
        ReviewCommand::Forward => t!(button_forward),
        ReviewCommand::AsPlayed => t!(button_as_played),
        ReviewCommand::BringBack => t!(button_bring_back),
        ReviewCommand::HideValues => t!(button_hide_values),
        ReviewCommand::Share => t!(button_share),
        ReviewCommand::ShowMe => t!(button_show_me),
        ReviewCommand::RetryMistakes => t!(button_retry_mistakes),
        ReviewCommand::ThinkDeeper => t!(button_think_deeper),
        ReviewCommand::Chances => t!(button_show_chances),
        ReviewCommand::Try(_)
        | ReviewCommand::GoTo(_)
        | ReviewCommand::Explain(_)
        | ReviewCommand::Opener(_) => String::new(),
    }
}

fn of_puzzle(command: PuzzleCommand) -> String {
    match command {
        PuzzleCommand::Hint => t!(button_hint),
        PuzzleCommand::Retry => t!(button_retry),
        PuzzleCommand::ShowSolution => t!(button_show_solution),
        PuzzleCommand::Previous => t!(button_previous),
        PuzzleCommand::Next => t!(button_next),
        PuzzleCommand::Earlier => t!(button_earlier),
        PuzzleCommand::Later => t!(button_later),
        PuzzleCommand::Today => t!(button_today),
        PuzzleCommand::WarmUp => t!(button_warm_up_puzzle),
        PuzzleCommand::Missed => t!(button_missed),
        PuzzleCommand::ShareResult => t!(button_share_result),
        PuzzleCommand::Goal(_) | PuzzleCommand::Puzzle(_) | PuzzleCommand::Reset => String::new(),
    }
}

fn of_room(command: RoomCommand) -> String {
    match command {
        RoomCommand::Join => t!(button_join),
        RoomCommand::ContinueHere => t!(button_continue_here),
        RoomCommand::AskToResign | RoomCommand::Resign => t!(button_ask_to_resign),
        RoomCommand::Again => t!(button_again),
        RoomCommand::TellTime => t!(button_tell_time),
        RoomCommand::OfferDevice => t!(device_title),
        RoomCommand::CopyDeviceLink => t!(button_copy_link),
        RoomCommand::Propose(what) => t!(aside_propose, what = what.id()),
        RoomCommand::Answer(false) => t!(aside_decline),
        RoomCommand::React(what) => t!(aside_reaction, what = what.id()),
        RoomCommand::Answer(true) | RoomCommand::Rename => String::new(),
    }
}

fn of_online(command: OnlineCommand) -> String {
    match command {
        OnlineCommand::Create => t!(lobby_create),
        OnlineCommand::Seek => t!(lobby_seek),
        OnlineCommand::SeekAgain => t!(button_seek_again),
        OnlineCommand::WarmUp => t!(button_warm_up),
        OnlineCommand::SwitchGame => t!(search_switch),
        OnlineCommand::CarryOver => t!(room_carry_over),
        OnlineCommand::StopSeeking => t!(button_cancel),
        OnlineCommand::Invite | OnlineCommand::Share => t!(button_invite),
        OnlineCommand::CopyLink => t!(button_copy_link),
        OnlineCommand::FreePlace => t!(button_free_place),
        OnlineCommand::UndoDevices => t!(device_undo),
    }
}

fn of_tournament(command: TournamentCommand) -> String {
    match command {
        TournamentCommand::Ready => t!(tournament_ready),
        TournamentCommand::Rest => t!(tournament_rest),
        TournamentCommand::Knock => t!(tournament_knock),
        TournamentCommand::AskToRemove => t!(host_remove),
        TournamentCommand::AskToRenameAll => t!(host_rename_all),
        TournamentCommand::ForChosen(Order::Rename) => t!(host_rename),
        TournamentCommand::ForChosen(Order::Restore) => t!(host_restore),
        TournamentCommand::AskToEnd => t!(host_end),
        TournamentCommand::AskToDelete => t!(host_delete),
        TournamentCommand::AskToRunAgain => t!(host_again),
        TournamentCommand::TopFive(true) => t!(host_top_five),
        TournamentCommand::TopFive(false) => t!(host_everyone),
        TournamentCommand::Enlarge(_) => t!(host_enlarge),
        TournamentCommand::Manage => t!(host_manage),
        TournamentCommand::Download => t!(host_download),
        TournamentCommand::Order(order) | TournamentCommand::ForChosen(order) => match order {
            Order::Start => t!(host_start),
            Order::Pause => t!(host_pause),
            Order::Resume => t!(host_resume),
            Order::Extend => t!(host_extend),
            Order::End => t!(host_let_finish),
            Order::Stop => t!(host_stop),
            Order::Readmit => t!(host_readmit),
            Order::Move => t!(host_move),
            Order::Restore => t!(host_restore_all),
            Order::Close => t!(host_close),
            Order::Open => t!(host_open),
            Order::Remove => t!(host_remove),
            Order::Rename => t!(host_rename_all),
            Order::Again => t!(host_again),
            Order::Delete => t!(host_delete),
            Order::Allow => t!(host_allow),
            Order::Deny => t!(host_deny),
        },
    }
}

/// Empty for a command that has no key.
#[cfg(not(target_arch = "wasm32"))]
pub fn help(command: Command, is_nested: bool) -> String {
    use Command::{Large, Play, Puzzle, Review, Room};
    match command {
        Command::Digit(_) if is_nested => t!(key_digit_nested),
        Command::Digit(_) => t!(key_digit),
        Command::Arrow(_) | Command::Cursor(_) => t!(key_cursor),
        Command::ReadBoard => t!(key_read_board),
        Command::Help => t!(key_help),
        Command::Choose => t!(key_choose),
        Command::Mute => t!(key_mute),
        Large(LargeCommand::ReadSmallBoard) => t!(key_read_small_board),
        Large(LargeCommand::ReadRow) => t!(key_read_row),
        Large(LargeCommand::TypeMove) => t!(key_type_move),
        Play(PlayCommand::Restart) => t!(key_restart),
        Play(PlayCommand::Undo) => t!(key_undo),
        Play(PlayCommand::Hint) | Puzzle(PuzzleCommand::Hint) => t!(key_hint),
        Review(ReviewCommand::Clear) => t!(key_clear),
        Review(ReviewCommand::Back) => t!(key_back),
        Review(ReviewCommand::Forward) => t!(key_forward),
        Review(ReviewCommand::ShowMe) => t!(key_show_me),
        Puzzle(PuzzleCommand::Retry) => t!(key_retry),
        Puzzle(PuzzleCommand::Previous) => t!(key_previous),
        Puzzle(PuzzleCommand::Next) => t!(key_next),
        Puzzle(PuzzleCommand::Earlier) => t!(key_earlier),
        Puzzle(PuzzleCommand::Later) => t!(key_later),
        Room(RoomCommand::Join) => t!(key_join),
        Room(RoomCommand::Again) => t!(key_again),
        Room(RoomCommand::TellTime) => t!(key_tell_time),
        _ => String::new(),
    }
}
