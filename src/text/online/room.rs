//! What is shown and spoken in an online room.

use protocol::{Kind, Reacted, Wish};
use rules::{Mark, Rules};

use crate::{
    state::online::room_view::{News, Objection, Room, RoomView},
    text::{cast::Cast, lists::in_a_row, messages::t, play::table, sides::side, words::Words},
};

pub fn headline(room: &Room) -> String {
    match room.outcome() {
        None if room.is_over() => t!(room_called_off),
        outcome => table::turn_or_result(room.round.position().turn(), outcome, &Cast::of_room(room)),
    }
}

/// Who invites you to what.
pub fn invitation(room: &Room) -> String {
    t!(
        room_invited,
        player = Cast::of_room(room).player(room.view.maker),
        game = room.round.position().name_with_board()
    )
}

pub fn note(room: &Room) -> String {
    let (view, position, cast) = (&room.view, room.round.position(), Cast::of_room(room));
    let clock = view.clock.map(|seconds| t!(room_clock, seconds)).unwrap_or_default();
    let state = match view.resigned {
        Some(loser) => table::lost_off_the_board(&cast.player(loser), room.was_lost_on_time()),
        _ if room.round.outcome().is_some() => position.cause(&cast),
        _ if room.is_over() => t!(
            room_cut_short,
            ending = view.ending.map_or("", |ending| ending.id()),
            player = cast.player(position.turn())
        ),
        _ if !view.joined => clock,
        _ if room.round.len() < 2 => in_a_row([position.aim(), clock, position.note(&cast)]),
        _ => position.note(&cast),
    };
    let next = match (view.you, view.joined, view.again) {
        _ if view.moved_on.is_some() => in_a_row([
            t!(lobby_moved_on),
            if view.moved_on == view.you { String::new() } else { t!(room_ask_for_link) },
        ]),
        (None, false, _) => t!(room_press_join, mark = side(position, !view.maker)),
        (Some(_), false, _) => t!(room_send_the_link),
        (Some(you), _, Some(asker)) if asker == you => t!(room_asked_again, player = friend(room)),
        (Some(_), _, Some(_)) => t!(room_friend_asks_again, player = friend(room)),
        _ if view.paused => t!(room_paused),
        _ => proposal(room).unwrap_or_default(),
    };
    // While it is asked, the question has the line to itself.
    if room.open_proposal().is_some() { String::new() } else { in_a_row([state, next]) }
}

/// What the other player proposes. Empty if nothing.
pub fn question(room: &Room) -> String {
    room.open_proposal().and_then(|_| proposal(room)).unwrap_or_default()
}

/// To a player. Whoever has said no needs no word of it.
fn proposal(room: &Room) -> Option<String> {
    let (made, you) = (room.view.proposal?, room.view.you?);
    let state = match (made.by == you, made.declined) {
        (true, true) => "declined",
        (true, false) => "waiting",
        (false, false) => made.what.id(),
        (false, true) => return None,
    };
    Some(t!(aside_standing, state, player = friend(room)))
}

fn reaction(room: &Room) -> Option<String> {
    let Reacted { by, what, .. } = room.view.reaction?;
    Some(t!(aside_said, player = t!(card_name, player = Cast::of_room(room).player(by)), what = what.id()))
}

pub fn time_left(seconds: Option<u32>) -> String {
    seconds.map_or_else(|| t!(room_untimed), |seconds| t!(room_time_left, seconds))
}

/// What will be sent once there is a connection.
pub fn unsent(wish: &Wish) -> String {
    let wish = match wish {
        Wish::Move { .. } => "move",
        Wish::Resign { .. } => "resign",
        Wish::Again { .. } => "again",
    };
    t!(room_unsent, wish)
}

/// The other player's name. To a watcher, O's.
pub fn friend(room: &Room) -> String {
    Cast::of_room(room).player(!room.view.you.unwrap_or(Mark::X))
}

/// The id of who this browser is in the room.
pub fn role(room: &Room) -> &'static str {
    let onlooker = if room.view.joined { "watching" } else { "invited" };
    room.view.you.map_or(onlooker, |you| side(room.round.position(), you))
}

/// Who else is here.
pub fn company(room: &Room) -> String {
    let (company, mark) = match (room.view.you, &room.view.here[..]) {
        (Some(you), _) if !room.view.joined => ("unjoined", you),
        (Some(you), _) => (if room.is_friend_here() { "here" } else { "away" }, !you),
        (None, []) => ("nobody", Mark::X),
        (None, &[mark]) => ("here", mark),
        (None, _) => ("both", Mark::X),
    };
    t!(room_company, company, player = Cast::of_room(room).player(mark))
}

/// For those who cannot see it happen.
pub fn announcement(news: News, room: &Room) -> String {
    let company = t!(room_company_sentence, company = company(room));
    match (news, room.view.you) {
        (News::Entered, Some(mark)) if room.view.kind != Kind::Link => in_a_row([
            t!(room_paired, mark = side(room.round.position(), mark), player = friend(room)),
            table::last_move(room.round),
        ]),
        (News::Entered, None) if !room.view.joined => String::new(),
        (News::Entered | News::Seated, _) => {
            in_a_row([t!(room_role_sentence, role = role(room)), company, table::last_move(room.round)])
        }
        (News::Ended, _) if room.round.outcome().is_none() => String::new(),
        (News::Ended | News::Moved(_), _) => table::last_move(room.round),
        (News::Started, _) => in_a_row([t!(play_started), table::last_move(room.round)]),
        (News::TakenBack, _) => t!(aside_taken_back),
        (News::Reacted, _) => reaction(room).unwrap_or_default(),
        (News::Joined, _) if !room.view.joined => {
            t!(room_place_free, mark = side(room.round.position(), !room.view.maker))
        }
        (News::Joined, Some(_)) => t!(room_friend_joined, player = friend(room)),
        (News::Joined, None) => t!(room_other_joined),
        (News::Devices, _) if room.view.devices > 0 => t!(device_added),
        (News::Devices, _) => t!(device_undone),
        (News::Presence, _) => company,
        (News::Asked | News::Renamed | News::Nothing, _) => String::new(),
    }
}

pub fn objection(objection: Objection, view: &RoomView) -> String {
    let Some(room) = &view.room else { return t!(refused_wait) };
    match objection {
        Objection::NoSeat if room.view.joined => t!(room_watching),
        Objection::NoSeat => t!(room_join_first),
        Objection::NotYourTurn => t!(room_not_your_turn),
        Objection::NotInRoom | Objection::Pending => t!(refused_wait),
        Objection::Illegal(place, illegal) => table::refusal(room.round.position(), place, illegal),
        Objection::RoundOver => t!(refused_round_over),
        Objection::RoundGoesOn => t!(room_goes_on),
    }
}

/// How a room stands, for the list and the tab's title.
pub fn standing(room: &Room) -> String {
    match room.view.again {
        _ if !room.view.joined => t!(lobby_unjoined),
        _ if room.view.moved_on.is_some() => t!(lobby_moved_on),
        Some(asker) if room.view.you == Some(!asker) => t!(room_friend_asks_again, player = friend(room)),
        _ if room.open_proposal().is_some() => question(room),
        _ => headline(room),
    }
}

/// It shows in a hidden tab, so it has the news that would bring a player back.
pub fn title(room: &Room, has_just_joined: bool) -> String {
    let joined = if has_just_joined { t!(room_friend_joined, player = friend(room)) } else { String::new() };
    t!(
        room_title,
        standing = in_a_row([joined, standing(room)]),
        game = room.round.position().name_with_board()
    )
}
