//! What is shown and spoken in an online room, and in the list of them.

use protocol::{LIFETIME_DAYS, Refusal};
use rules::{Mark, Rules};

use crate::{
    state::online::room_view::{News, Objection, Room, RoomView},
    text::{cast::Cast, lists::in_a_row, messages::t, play::table, words::Words},
};

pub fn headline(room: &Room) -> String {
    table::turn_or_result(room.round.position().turn(), room.outcome(), &Cast::of_room(room.view.you))
}

pub fn note(room: &Room) -> String {
    let (view, position) = (&room.view, room.round.position());
    let cast = Cast::of_room(view.you);
    let state = match view.resigned {
        Some(loser) => t!(room_resigned, player = cast.player(loser)),
        _ if room.outcome().is_some() => position.cause(&cast),
        _ if room.round.len() < 2 && view.joined => in_a_row([position.aim(), position.note(&cast)]),
        _ => position.note(&cast),
    };
    let next = match (view.you, view.joined, view.again) {
        (None, false, _) => t!(room_invited, game = position.name_with_board()),
        (Some(_), false, _) => t!(room_send_the_link),
        (Some(you), _, Some(asker)) if asker == you => t!(room_asked_again),
        (Some(_), _, Some(_)) => t!(room_friend_asks_again),
        _ => String::new(),
    };
    in_a_row([state, next])
}

/// The id of who this browser is in the room.
pub fn role(room: &Room) -> &'static str {
    room.view.you.map_or(if room.view.joined { "watching" } else { "invited" }, Mark::letter)
}

/// The id of who else is here.
pub fn company(room: &Room) -> &'static str {
    match (room.view.you, &room.view.here[..]) {
        (Some(_), _) if !room.view.joined => "unjoined",
        (Some(_), _) if room.is_friend_here() => "friend-here",
        (Some(_), _) => "friend-away",
        (None, []) => "nobody",
        (None, [mark]) => mark.letter(),
        (None, _) => "both",
    }
}

/// For those who cannot see it happen.
pub fn announcement(news: News, room: &Room) -> String {
    let company = t!(room_company_sentence, company = company(room));
    match news {
        News::Entered | News::Seated => {
            in_a_row([t!(room_role_sentence, role = role(room)), company, table::last_move(room.round)])
        }
        News::Ended(_) if room.view.resigned.is_some() => String::new(),
        News::Ended(_) | News::Moved(_) => table::last_move(room.round),
        News::Started => in_a_row([t!(play_started), table::last_move(room.round)]),
        News::Joined if room.view.you.is_some() => t!(room_friend_joined),
        News::Joined => t!(room_other_joined),
        News::Presence => company,
        News::Asked | News::Nothing => String::new(),
    }
}

pub fn objection(objection: Objection, view: &RoomView) -> String {
    let Some(room) = &view.room else { return t!(refused_wait) };
    match objection {
        Objection::NoSeat if room.view.joined => t!(room_watching),
        Objection::NoSeat => t!(room_join_first),
        Objection::NotYourTurn => t!(room_friends_turn),
        Objection::NotInRoom | Objection::Pending => t!(refused_wait),
        Objection::Illegal(place, illegal) => table::refusal(room.round.position(), place, illegal),
        Objection::RoundOver => t!(refused_round_over),
        Objection::RoundGoesOn => t!(room_goes_on),
    }
}

pub fn refusal(Refusal { code, message, .. }: &Refusal) -> String {
    t!(room_refusal, code, message, days = LIFETIME_DAYS)
}

/// How a room stands, for the list and the tab's title.
pub fn standing(room: &Room) -> String {
    match room.view.again {
        _ if !room.view.joined && room.view.you.is_some() && !room.is_your_turn() => t!(lobby_waiting),
        Some(asker) if room.view.you == Some(!asker) => t!(room_friend_asks_again),
        _ => headline(room),
    }
}

pub fn title(room: &Room) -> String {
    t!(room_title, standing = standing(room), game = room.round.position().name_with_board())
}

/// What tells a room from another of the same game, in the list.
pub fn summary(room: &Room) -> String {
    let (score, waiting) =
        (room.view.score, if room.view.joined { String::new() } else { t!(lobby_unjoined) });
    in_a_row([
        t!(room_role_sentence, role = role(room)),
        waiting,
        t!(play_tally, x = score.x, o = score.o, draws = score.draws),
    ])
}
