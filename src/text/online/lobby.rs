//! What the lobby says of a room, and of a clock.

use protocol::Crowd;

use super::room::standing;
use crate::{
    state::online::room_view::Room,
    text::{cast::Cast, messages::t, words::Words},
};

/// Who it is with, and how it stands.
pub fn card_title(room: &Room, is_gone: bool) -> String {
    match room.view.you.filter(|_| room.view.joined) {
        _ if is_gone => t!(room_place_gone),
        Some(you) => t!(lobby_card, player = Cast::of_room(room).player(!you), standing = standing(room)),
        None => standing(room),
    }
}

/// What tells a room from another with the same friend.
pub fn card_details(room: &Room, date: &str) -> String {
    t!(lobby_card_details, game = room.round.position().name_with_board(), date)
}

pub fn crowd(&Crowd { playing, waiting, .. }: &Crowd) -> String {
    t!(search_crowd, playing, waiting)
}

/// Like `0:27`.
pub fn clock_face(seconds: u32) -> String {
    format!("{}:{}{}", seconds / 60, seconds % 60 / 10, seconds % 10)
}
