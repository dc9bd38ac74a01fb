//! A room as a row of the database. Reading one replays its moves, so an impossible room cannot arise.

use protocol::{Code, Tally};
use rules::{Mark, Round, Variant};

use super::session::{Columns, Value};
use crate::room::{Room, SeatHash, opener};

type Column = (&'static str, fn(&Room) -> Value);

/// Each column but `expires`, with what a room puts in it. The key comes first.
pub const COLUMNS: &[Column] = &[
    ("code", |room| Value::Text(room.code.to_string())),
    ("version", |room| Value::Number(room.version.into())),
    ("game", |room| Value::Text(room.round.position().setup())),
    ("round", |room| Value::Number(room.round_number.into())),
    ("moves", |room| Value::Text(room.round.move_names().join("-"))),
    ("resigned", |room| side(room.resigned)),
    ("again", |room| side(room.wants_again)),
    ("seat_x", |room| Value::Text(room.seat_x.0.clone())),
    ("seat_o", |room| Value::Text(room.seat_o.clone().map(|hash| hash.0).unwrap_or_default())),
    ("x_wins", |room| Value::Number(room.tally.x.into())),
    ("o_wins", |room| Value::Number(room.tally.o.into())),
    ("draws", |room| Value::Number(room.tally.draws.into())),
];

fn side(mark: Option<Mark>) -> Value {
    Value::Text(mark.map_or("", Mark::id).into())
}

pub fn read(row: &Columns) -> Option<Room> {
    let side = |name| Mark::BOTH.into_iter().find(|mark| Some(mark.id()) == row.text(name));
    let seat = |name| row.text(name).filter(|hash| !hash.is_empty()).map(|hash| SeatHash(hash.into()));
    let (game, round_number) = (Variant::from_setup(row.text("game")?)?, row.count("round")?);
    Some(Room {
        code: Code::parse(row.text("code")?)?,
        version: row.count("version")?,
        round_number,
        round: Round::of(game, opener(round_number)).replay(row.text("moves")?.split_terminator('-'))?,
        resigned: side("resigned"),
        wants_again: side("again"),
        seat_x: seat("seat_x")?,
        seat_o: seat("seat_o"),
        tally: Tally { x: row.count("x_wins")?, o: row.count("o_wins")?, draws: row.count("draws")? },
    })
}
