//! The table that a link opens, and the link that reviews a table.

use engine::{
    classic::{Plan, Review},
    dice,
};
use rules::{Classic, Mark, Variant};

use super::{
    fields::{match_field, round_fields, to_query},
    query::{BadLink, Query},
};
use crate::state::{
    conventions::Conventions,
    play::{
        players::Players,
        table::{Action, Occasion, Table},
    },
};

/// After a fault, the empty board that the link meant, and the cause.
///
/// `usual` only fills in what two players or a bare board leave open, as the server cannot know it.
pub fn open<G: Conventions>(game: G, query: Query<'_>, usual: Players) -> (Table<G>, Option<BadLink>) {
    let empty = |players| Table::new(query.on_its_terms(game).unwrap_or(game), players);
    match (query.players(game, usual), query.round(game, "moves")) {
        (_, Ok(round)) if !query.names_a_round() => (Table::linked(round, usual), None),
        (Ok(players), Ok(round)) if query.has("practice") => {
            (Table::linked(round, players).for_practice(), None)
        }
        (Ok(players), Ok(round)) => (Table::linked(round, players), None),
        (Ok(players), Err(fault)) => (empty(Players { you: Mark::X, ..players }), Some(fault)),
        (Err(fault), _) => (empty(Players::default()), Some(fault)),
    }
}

/// Makes any move that the computer owes. It depends on the round alone, so the server and the wasm
/// show the same one.
pub fn answer_at_once(table: &mut Table<Classic>) {
    let (round, position) = (table.round(), table.position());
    let seed =
        round.moves().fold(round.opener() as u64, |seed, square| seed * 10 + square.index() as u64 + 1);
    if let Some(square) =
        table.awaited().and_then(|opponent| Plan::of(opponent, position).choose(&mut dice(seed)))
    {
        table.apply(Action::Answer(position, square), Occasion::default());
    }
}

/// The query that opens the round in Analysis, just before the mistake that its review names.
pub fn review_query(table: &Table<Classic>) -> String {
    match Review::of(table.round(), table.players().computer()) {
        Some(Review::Decided(mistake) | Review::LetOff(mistake)) => {
            analysis_query(table, Some(mistake.number - 1))
        }
        _ => analysis_query(table, None),
    }
}

/// The query that opens the round in its game's analysis, which finds the turning point for itself.
pub fn round_query(table: &Table<Variant>) -> String {
    analysis_query(table, None)
}

fn analysis_query<G: Conventions>(table: &Table<G>, at: Option<usize>) -> String {
    let mut fields = round_fields(table.round());
    fields.extend(at.map(|at| ("at", at.to_string())));
    fields.extend(table.players().fields());
    fields.extend(match_field(table.contest()));
    to_query(&fields)
}
