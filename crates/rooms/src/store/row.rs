//! A room as a row of the database. Reading one replays its moves, so an impossible room cannot arise.

use protocol::{Code, Ending, Kind, Tally, TournamentCode};
use rules::{Mark, Round, Variant};

use super::session::{Columns, Value};
use crate::{
    room::{Room, Side, opener},
    secret::SecretHash,
    time::SECOND,
};

type Column = (&'static str, fn(&Room) -> Value);

/// Each column, with what a room puts in it. The key and the version come first.
pub const COLUMNS: &[Column] = &[
    ("code", |room| Value::text(room.code)),
    ("version", |room| Value::Number(room.version.into())),
    ("expires", |room| Value::Number((room.changed + Room::lifetime(room.kind)) / SECOND)),
    ("kind", |room| Value::text(room.kind.id())),
    ("game", |room| Value::Text(room.round.position().setup())),
    ("round", |room| Value::Number(room.round_number.into())),
    ("moves", |room| Value::Text(room.round.move_names().join("-"))),
    ("resigned", |room| Value::text(room.resigned.map_or("", Mark::id))),
    ("ending", |room| Value::text(room.cut_short.map_or("", Ending::id))),
    ("again", |room| Value::text(room.wants_again.map_or("", Mark::id))),
    ("seat_x", |room| Value::text(&room.maker.seat.0)),
    ("seat_o", |room| Value::text(room.guest.as_ref().map_or("", |side| &side.seat.0))),
    ("maker", |room| Value::text(room.makers_mark.id())),
    ("people", |room| Value::Text(serde_json::to_string(&(&room.maker, &room.guest)).unwrap_or_default())),
    ("x_wins", |room| Value::Number(room.tally.x.into())),
    ("o_wins", |room| Value::Number(room.tally.o.into())),
    ("draws", |room| Value::Number(room.tally.draws.into())),
    ("clock", |room| Value::Number(room.clock.unwrap_or(0).into())),
    ("deadline", |room| Value::Number(room.deadline.or(room.stopped.map(|left| -left)).unwrap_or(0))),
    ("tournament", |room| Value::Text(room.tournament.map(|code| code.to_string()).unwrap_or_default())),
];

pub fn read(row: &Columns) -> Option<Room> {
    let mark = |name| Mark::BOTH.into_iter().find(|mark| Some(mark.id()) == row.text(name));
    let side = |name, side: Side| {
        row.text(name)
            .filter(|hash| !hash.is_empty())
            .map(|hash| Side { seat: SecretHash(hash.into()), ..side })
    };
    let (maker, guest): (Side, Option<Side>) = serde_json::from_str(row.text("people")?).unwrap_or_default();
    let (game, round_number) = (Variant::from_setup(row.text("game")?)?, row.count("round")?);
    let kind = Kind::from_id(row.text("kind")?)?;
    Some(Room {
        code: Code::parse(row.text("code")?)?,
        version: row.count("version")?,
        changed: row.number("expires")?.saturating_mul(SECOND) - Room::lifetime(kind),
        kind,
        tournament: TournamentCode::parse(row.text("tournament")?),
        round_number,
        round: Round::of(game, opener(round_number)).replay(row.text("moves")?.split_terminator('-'))?,
        resigned: mark("resigned"),
        cut_short: Ending::from_id(row.text("ending")?),
        wants_again: mark("again"),
        maker: side("seat_x", maker)?,
        guest: side("seat_o", guest.unwrap_or_default()),
        makers_mark: mark("maker")?,
        tally: Tally { x: row.count("x_wins")?, o: row.count("o_wins")?, draws: row.count("draws")? },
        clock: row.count("clock").filter(|&seconds| seconds > 0),
        deadline: row.number("deadline").filter(|&deadline| deadline > 0),
        stopped: row.number("deadline").filter(|&deadline| deadline < 0).map(i64::saturating_neg),
    })
}
