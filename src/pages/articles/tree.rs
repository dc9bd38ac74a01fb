//! A late position's whole game tree. The style sheet shows a branch's score once all of it has been opened, so it needs no script.

use rules::{Classic, Mark, Outcome, Rules, Square, Variant};

use crate::{
    components::board::thumbnail::thumbnail,
    games::figure::Position,
    prelude::*,
    text::{lists::in_a_row, messages::t, play::table::reading},
};

/// X is to move. Its endings have all three scores.
pub const ROOT: Position = Position { setup: "classic", moves: "153284" };

/// To X, who takes the highest, as O takes the lowest.
pub fn score(position: Classic) -> i8 {
    let scores = position.legal_moves().map(|square| score(position.after(square)));
    match (position.outcome(), position.turn()) {
        (Some(Outcome::Win(Mark::X)), _) => 1,
        (Some(Outcome::Win(Mark::O)), _) => -1,
        (Some(Outcome::Draw), _) => 0,
        (None, Mark::X) => scores.max().unwrap_or_default(),
        (None, Mark::O) => scores.min().unwrap_or_default(),
    }
}

pub fn written(score: i8) -> &'static str {
    ["−1", "0", "+1"][(score + 1) as usize]
}

pub fn tree() -> Html {
    let Variant::Classic(root) = ROOT.round().position() else { return Html::default() };
    markup!(
        r#"<div class="tree"><p class="spoken">{}</p>{}</div>"#,
        html(reading(root)),
        node(root, t!(tree_root))
    )
}

fn node(position: Classic, sentence: String) -> Html {
    let (own, picture) = (written(score(position)), thumbnail(position.into()));
    let known = markup!(
        r#"<b class="known"><span class="spoken">{} </span><bdi dir="ltr">{}</bdi></b>"#,
        html(t!(tree_score)),
        own
    );
    if let Some(outcome) = position.outcome() {
        let ending = if let Outcome::Win(mark) = outcome { t!(tree_won, mark) } else { t!(tree_drawn) };
        return markup!(
            r#"<div class="node">{}<span>{}</span> {}</div>"#,
            picture,
            html(in_a_row([sentence, ending])),
            known
        );
    }
    let (mark, branches) = (position.turn(), position.open_squares().len());
    let branch = |place: Square| {
        let after = position.after(place);
        let class = if score(after) == score(position) { "picked" } else { "" };
        markup!(r#"<li class="{}">{}</li>"#, class, node(after, t!(tree_move, mark, place)))
    };
    let choice = if branches == 1 {
        "only"
    } else if mark == Mark::X {
        "highest"
    } else {
        "lowest"
    };
    markup!(
        r#"<details><summary class="node">{}<span>{}</span> <b class="unknown"><span class="spoken">{}</span></b>{}</summary><ul>{}</ul><p class="known">{} <bdi dir="ltr">{}</bdi></p></details>"#,
        picture,
        html(sentence),
        html(t!(tree_no_score)),
        known,
        position.legal_moves().map(branch).collect::<Html>(),
        html(t!(tree_choice, choice)),
        own
    )
}
