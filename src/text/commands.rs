//! Each command's button, and its line in the list of keys. Only the server renders these.

use super::messages::t;
use crate::state::commands::Command;

/// Empty for a command that has no button of its own.
pub fn label(command: Command) -> String {
    match command {
        Command::ReadBoard => t!(button_read_board),
        Command::TypeMove => t!(big_type_label),
        Command::ReadSmallBoard => t!(button_read_small_board),
        Command::ReadRow => t!(button_read_row),
        Command::PlayTyped => t!(button_play_typed),
        Command::Restart => t!(button_restart),
        Command::Undo => t!(button_undo),
        Command::Hint => t!(button_hint),
        Command::Mute => t!(button_mute),
        Command::StartAfresh => t!(match_start_again),
        Command::Clear => t!(button_clear),
        Command::Back => t!(button_back),
        Command::Forward => t!(button_forward),
        Command::AsPlayed => t!(button_as_played),
        Command::BringBack => t!(button_bring_back),
        Command::HideValues => t!(button_hide_values),
        Command::Share => t!(button_share),
        Command::ShowMe => t!(button_show_me),
        Command::RetryMistakes => t!(button_retry_mistakes),
        Command::Retry => t!(button_retry),
        Command::ShowSolution => t!(button_show_solution),
        Command::Previous => t!(button_previous),
        Command::Next => t!(button_next),
        Command::Earlier => t!(button_earlier),
        Command::Later => t!(button_later),
        Command::Today => t!(button_today),
        Command::ShareResult => t!(button_share_result),
        Command::Join => t!(button_join),
        Command::Again => t!(button_again),
        Command::AskToResign => t!(button_ask_to_resign),
        Command::Invite => t!(button_invite),
        Command::CopyLink | Command::CopyDeviceLink => t!(button_copy_link),
        Command::TellTime => t!(button_tell_time),
        Command::Seek => t!(button_seek_again),
        Command::WarmUp => t!(button_warm_up),
        Command::StopSeeking => t!(button_cancel),
        Command::FreePlace => t!(button_free_place),
        Command::OfferDevice => t!(device_title),
        Command::ContinueHere => t!(button_continue_here),
        Command::Ready => t!(tournament_ready),
        Command::UndoDevices => t!(device_undo),
        _ => String::new(),
    }
}

/// Empty for a command that has no key.
#[cfg(not(target_arch = "wasm32"))]
pub fn help(command: Command, is_nested: bool) -> String {
    match command {
        Command::Digit(_) if is_nested => t!(key_digit_nested),
        Command::Digit(_) => t!(key_digit),
        Command::Arrow(_) | Command::Cursor(_) => t!(key_cursor),
        Command::ReadBoard => t!(key_read_board),
        Command::Help => t!(key_help),
        Command::ReadSmallBoard => t!(key_read_small_board),
        Command::ReadRow => t!(key_read_row),
        Command::TypeMove => t!(key_type_move),
        Command::Choose => t!(key_choose),
        Command::Restart => t!(key_restart),
        Command::Undo => t!(key_undo),
        Command::Hint => t!(key_hint),
        Command::Mute => t!(key_mute),
        Command::Clear => t!(key_clear),
        Command::Back => t!(key_back),
        Command::Forward => t!(key_forward),
        Command::ShowMe => t!(key_show_me),
        Command::Retry => t!(key_retry),
        Command::Previous => t!(key_previous),
        Command::Next => t!(key_next),
        Command::Earlier => t!(key_earlier),
        Command::Later => t!(key_later),
        Command::Join => t!(key_join),
        Command::Again => t!(key_again),
        Command::TellTime => t!(key_tell_time),
        _ => String::new(),
    }
}
