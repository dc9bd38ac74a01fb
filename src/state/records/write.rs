//! Writes a round for other programs, so that our readers get the same round back.

use rules::{Grid, Mark, Outcome, Round, Rules, Variant};

use super::sgf::{FOUR_IN_A_ROW, GOMOKU};

/// Numbered, with tags and any result.
pub fn list(round: Round<Variant>) -> String {
    let game = round.position();
    let mut text = format!("[Game \"{}\"]\n", game.id());
    if let Some(shape) = game.shape() {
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

/// Only for the big boards. X is black.
pub fn sgf(round: Round<Variant>) -> Option<String> {
    let (game, shape) = (round.position(), round.position().shape()?);
    let color = |mark| if mark == Mark::X { 'B' } else { 'W' };
    let mut text = format!("(;FF[4]GM[{GOMOKU}]SZ[{}]", shape.size());
    if shape.line() == 4 {
        text += &format!("RU[{FOUR_IN_A_ROW}]");
    }
    match round.outcome() {
        Some(Outcome::Win(winner)) => text += &format!("RE[{}+]", color(winner)),
        Some(Outcome::Draw) => text += "RE[0]",
        None => {}
    }
    for (place, mark) in round.moves().zip([round.opener(), !round.opener()].into_iter().cycle()) {
        let index = game.index_of(place);
        let [column, row] =
            [index % shape.size(), index / shape.size()].map(|along| char::from(b'a' + along as u8));
        text += &format!(";{}[{column}{row}]", color(mark));
    }
    Some(text + ")\n")
}
