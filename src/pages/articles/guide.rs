//! `/guide`: the parts of it that come from the game itself.

use engine::Opponent;
use rules::{Board, Classic, Line, Mark};

use super::{article, diagram::BareDiagram};
use crate::{
    components::frame::faces::{Faces, character, strength},
    pages::shell::{key_list::KeyList, site::Site},
    prelude::*,
    state::{
        board_kind::BoardKind,
        commands::Activity,
        keymap::Keymap,
        links::routes::{LEARN, ONLINE, TOURNAMENT},
        play::screen::Mood,
    },
    text::{board::names::line_id, messages::t, words::Words},
};

pub fn content() -> Html {
    let line = |&line: &Line| {
        let board =
            line.squares().into_iter().fold(Board::default(), |board, square| board.with(square, Mark::X));
        view! { <BareDiagram board label=t!(diagram_line, line = line_id(line)) /> }
    };
    let opponent = |&opponent: &Opponent| {
        let dots = strength(opponent, Opponent::CLASSIC);
        let words = view! { <b>{t!(opponent, opponent)}</b>" "<small>{Classic::default().describe(opponent)}</small> };
        view! { <li class="level" inner_html=character(opponent, Mood::Calm) + dots + words.rendered()></li> }
    };
    // Each has the id of a section that the Guide once had, for links to that.
    let topics = [
        ("learning", LEARN, t!(page_learn)),
        ("games", "/games", t!(page_games)),
        ("returning", "/daily", t!(page_daily)),
        ("rating", "/faq#rating", t!(rating)),
        ("records", "/faq#records", t!(paste_title)),
        ("online", ONLINE, t!(page_online)),
        ("tournaments", TOURNAMENT, t!(page_tournament)),
    ];
    let site = Site::current();
    let topic = |(id, route, name): (&'static str, &str, String)| {
        site.offers(route).then(|| view! { <a id=id class="button" href=site.href(route)>{name}</a> })
    };
    let slots = [
        ("topics", view! { <p class="further">{topics.map(topic).collect_view()}</p> }.rendered()),
        ("lines", view! { <div class="lines">{Line::ALL.iter().map(line).collect_view()}</div> }.rendered()),
        (
            "keys",
            view! { <KeyList keymap=Keymap { activity: Activity::Play, board: BoardKind::Small } /> }
                .rendered(),
        ),
        ("opponents", view! { <Faces levels=Opponent::CLASSIC /><ol class="levels">{Opponent::CLASSIC.iter().map(opponent).collect_view()}</ol> }.rendered()),
    ];
    article::page("guide", &slots)
}
