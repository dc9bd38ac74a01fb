//! What is shown and spoken in an online room, and in the list of them.

use protocol::LIFETIME_DAYS;
use rules::{Mark, Outcome, Rules};

use crate::{
    state::online::room_view::{News, Objection, Room, RoomView},
    text::{
        games::game_name,
        play::table,
        sentence::{fill, in_a_row},
        words::Words,
    },
};

pub const CONNECTING: &str = "Connecting…";
pub const CONNECTED: &str = "Connected";
pub const RECONNECTING: &str = "Reconnecting…";
pub const DISCONNECTED: &str = "Not connected";
pub const UNREACHABLE: &str = "The server can’t be reached. Reconnecting…";
pub const BACK: &str = "Connected again.";
pub const NO_UPGRADES: &str =
    "The server answers, but a proxy or firewall blocks WebSocket upgrades. Try another network.";
pub const NO_ROOMS: &str = "This server has no online rooms at the moment.";
pub const UNRECOGNIZED: &str = "The server doesn’t know this site’s address. Whoever runs it must have the proxy pass the Host header on, or set --site-url.";
pub const TOO_NEW: &str = "This room needs a newer version of the game. Reload to update it.";

pub fn mistyped() -> String {
    let sentence = "That is not a room’s code. The link may be mistyped or cut short. \
                    Rooms also expire after {days} days without a move.";
    fill(sentence, &[("days", &LIFETIME_DAYS.to_string())])
}

pub fn headline(room: &Room) -> String {
    let turn = room.round.position().turn();
    let (sentence, mark) = match (room.outcome(), room.view.you) {
        (Some(Outcome::Draw), _) => ("It’s a draw.", turn),
        (Some(Outcome::Win(winner)), None) => ("{mark} wins!", winner),
        (Some(Outcome::Win(winner)), Some(you)) => {
            (if winner == you { "You win!" } else { "Your friend wins." }, you)
        }
        (None, None) => ("{mark}’s turn.", turn),
        (None, Some(you)) => (if turn == you { "Your turn." } else { "Your friend’s turn." }, you),
    };
    fill(sentence, &[("mark", mark.letter())])
}

pub fn note(room: &Room) -> String {
    let (view, position) = (&room.view, room.round.position());
    let state = match (view.resigned, view.you) {
        (Some(loser), None) => fill("{mark} resigned.", &[("mark", loser.letter())]),
        (Some(loser), Some(you)) => {
            if loser == you { "You resigned." } else { "Your friend resigned." }.into()
        }
        _ if room.outcome().is_some() => position.cause(None),
        _ if room.round.len() < 2 && view.joined => position.twist().into(),
        _ => position.note(),
    };
    let next = match (view.you, view.joined, view.again) {
        (None, false, _) => "You are invited to {game}. Press Join to play as O.",
        (Some(_), false, _) => "Send the link to a friend. The room waits for them.",
        (Some(you), _, Some(asker)) if asker == you => "Waiting for your friend to play again.",
        (Some(_), _, Some(_)) => "Your friend wants to play again.",
        _ => "",
    };
    in_a_row(&[&state, &fill(next, &[("game", &game_name(position))])])
}

/// Who this browser is in the room.
pub fn role(room: &Room) -> String {
    match (room.view.you, room.view.joined) {
        (Some(you), _) => fill("You are {mark}", &[("mark", you.letter())]),
        (None, true) => "You are watching".into(),
        (None, false) => "You are invited".into(),
    }
}

pub fn company(room: &Room) -> String {
    let is_here = |mark| room.view.here.contains(&mark);
    match (room.view.you, room.view.joined) {
        (Some(_), false) => "Waiting for a friend",
        (Some(_), true) if room.is_friend_here() => "Your friend is here",
        (Some(_), true) => "Your friend is away",
        (None, _) => match (is_here(Mark::X), is_here(Mark::O)) {
            (true, true) => "X and O are here",
            (true, false) => "X is here",
            (false, true) => "O is here",
            (false, false) => "No player is here",
        },
    }
    .into()
}

/// For those who cannot see it happen.
pub fn announcement(news: News, room: &Room) -> String {
    let sentence = |phrase: String| phrase + ".";
    match news {
        News::Entered | News::Seated => {
            in_a_row(&[&sentence(role(room)), &sentence(company(room)), &table::last_move(room.round)])
        }
        News::Ended(_) if room.view.resigned.is_some() => String::new(),
        News::Ended(_) | News::Moved(_) => table::last_move(room.round),
        News::Started => in_a_row(&["New round.", &table::last_move(room.round)]),
        News::Joined if room.view.you.is_some() => "Your friend has joined.".into(),
        News::Joined => "Someone else has joined, so you are watching.".into(),
        News::Presence => sentence(company(room)),
        News::Asked | News::Nothing => String::new(),
    }
}

pub fn objection(objection: Objection, room_view: &RoomView) -> String {
    let Some(room) = &room_view.room else { return table::WAIT.into() };
    match objection {
        Objection::NoSeat if room.view.joined => "You are watching, so you can’t play in this room.",
        Objection::NoSeat => "Press Join first.",
        Objection::NotYourTurn => "It is your friend’s turn.",
        Objection::NotInRoom | Objection::Pending => table::WAIT,
        Objection::Illegal(place, illegal) => return table::refusal(room.round.position(), place, illegal),
        Objection::RoundOver => table::ROUND_OVER,
        Objection::RoundGoesOn => "This round isn’t over yet.",
    }
    .into()
}

/// How a room stands, for the list and the tab's title.
pub fn standing(room: &Room) -> String {
    match room.view.again {
        _ if !room.view.joined && room.view.you.is_some() && !room.is_your_turn() => {
            "Waiting for a friend.".into()
        }
        Some(asker) if room.view.you == Some(!asker) => "Your friend wants to play again.".into(),
        _ => headline(room),
    }
}

pub fn title(room: &Room) -> String {
    let slots = [("standing", &*standing(room)), ("game", &game_name(room.round.position()))];
    fill("{standing} {game} | Tic Tac Toe", &slots)
}

/// What tells a room from another of the same game, in the list.
pub fn summary(room: &Room) -> String {
    let score = room.view.score;
    let waiting = if room.view.joined { "" } else { "Nobody has joined yet." };
    in_a_row(&[" ", &(role(room) + "."), waiting, &table::tally(score.x, score.o, score.draws)])
}
