//! Writes a round for other programs, so that our readers get the same round back.

use rules::{Grid, Mark, Opening, Outcome, Piece, Round, Rules, Terms, Variant};

use super::sgf::{CHOICE, EXACTLY_FIVE, FOUR_IN_A_ROW, GOMOKU, SWAP2};
use crate::state::conventions::Conventions;

/// Numbered, with tags and any result.
pub fn list(round: Round<Variant>) -> String {
    let game = round.position();
    let mut text =
        format!("[Game \"{}\"]\n", game.chosen_shape().map_or_else(|| game.setup(), |_| game.id().into()));
    if let Some(shape) = game.chosen_shape() {
        text += &format!("[Size \"{}\"]\n[Line \"{}\"]\n", shape.size(), shape.line());
    }
    if round.opener() == Mark::O {
        text += "[First \"O\"]\n";
    }
    let name = |name: String| {
        if let Variant::Ultimate(_) = game { [&name[..1], &name[1..]].join("-") } else { name }
    };
    let names: Vec<_> = round.move_names().into_iter().map(name).collect();
    let pairs = names.chunks(2).zip(1..).map(|(pair, number)| format!("{number}. {}", pair.join(" ")));
    let result = round.outcome().map(|outcome| match outcome {
        Outcome::Win(winner) if winner == round.opener() => "1-0",
        Outcome::Win(_) => "0-1",
        Outcome::Draw => "1/2-1/2",
    });
    text + "\n" + &pairs.chain(result.map(String::from)).collect::<Vec<_>>().join(" ") + "\n"
}

/// Only for a big board. Among marks, X is black.
pub fn sgf(round: Round<Variant>, variations: &[Round<Variant>]) -> Option<String> {
    let (game, shape) = (round.position(), round.position().big_board()?.shape());
    let mut text = format!("(;FF[4]GM[{GOMOKU}]SZ[{}]", shape.size());
    match game.terms() {
        Some(Terms::Opening(Opening::Swap2)) => text += &format!("RU[{EXACTLY_FIVE} {SWAP2}]"),
        Some(Terms::Opening(Opening::Free)) => text += &format!("RU[{EXACTLY_FIVE}]"),
        _ if shape.line() == 4 => text += &format!("RU[{FOUR_IN_A_ROW}]"),
        _ => {}
    }
    match round.outcome() {
        Some(Outcome::Win(winner)) => text += &format!("RE[{}+]", color(game.piece_of(winner))),
        Some(Outcome::Draw) => text += "RE[0]",
        None => {}
    }
    let lines: Vec<_> = [round].iter().chain(variations).map(|&line| nodes(line)).collect();
    write_tree(&mut text, lines.iter().map(Vec::as_slice).collect());
    Some(text + ")\n")
}

fn color(piece: Piece) -> char {
    if matches!(piece, Piece::X | Piece::Black) { 'B' } else { 'W' }
}

/// One for each move. A choice has no `;`, so that it stands with the stone before it.
fn nodes(round: Round<Variant>) -> Vec<String> {
    let (game, size) = (round.position(), round.position().columns());
    let node = |place| {
        let Some(piece) = game.piece_on(place) else { return format!("{CHOICE}[{}]", game.move_name(place)) };
        let index = game.index_of(place);
        let [column, row] = [index % size, index / size].map(|along| char::from(b'a' + along as u8));
        format!(";{}[{column}{row}]", color(piece))
    };
    round.moves().map(node).collect()
}

/// The first of `lines` is the main one, and what they begin with alike is written once.
fn write_tree(text: &mut String, mut lines: Vec<&[String]>) {
    loop {
        // A line that goes on past the main one's end would be read as more of it, so that gets an empty node.
        let has_ended = lines.first().is_some_and(|main| main.is_empty());
        lines.retain(|line| !line.is_empty());
        let Some(next) = lines.first().map(|line| &line[0]) else { return };
        if has_ended {
            *text += "(;)";
            break;
        } else if lines.iter().any(|line| line[0] != *next) {
            break;
        }
        *text += next;
        lines.iter_mut().for_each(|line| *line = &line[1..]);
    }
    while let Some(next) = lines.first().map(|line| &line[0]) {
        let (alike, others) = lines.into_iter().partition(|line| line[0] == *next);
        *text += if next.starts_with(';') { "(" } else { "(;" };
        write_tree(text, alike);
        *text += ")";
        lines = others;
    }
}
