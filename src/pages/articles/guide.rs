//! `/guide`: the parts of it that come from the game itself.

use engine::Opponent;
use leptos::prelude::*;
use rules::{Board, Classic, Line, Mark};

use super::{article, diagram::BareDiagram};
use crate::{
    pages::shell::key_list::KeyList,
    state::{board_kind::BoardKind, commands::Activity, keymap::Keymap},
    text::{board::names::line_id, messages::t, words::Words},
};

pub fn content() -> String {
    let line = |&line: &Line| {
        let board =
            line.squares().into_iter().fold(Board::default(), |board, square| board.with(square, Mark::X));
        view! { <BareDiagram board label=t!(diagram_line, line = line_id(line)) /> }
    };
    let opponent = |&opponent: &Opponent| view! { <li><b>{t!(article_opponent, opponent)}</b>" "{Classic::default().describe(opponent)}</li> };
    let slots = [
        ("lines", view! { <div class="lines">{Line::ALL.iter().map(line).collect_view()}</div> }.to_html()),
        (
            "keys",
            view! { <KeyList keymap=Keymap { activity: Activity::Play, board: BoardKind::Small } /> }
                .to_html(),
        ),
        ("opponents", view! { <ul>{Opponent::CLASSIC.iter().map(opponent).collect_view()}</ul> }.to_html()),
    ];
    article::page("guide", &slots)
}
