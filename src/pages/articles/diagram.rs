//! Diagrams of any game, each with a text equivalent.

use rules::{Board, Grid, Mark, Place, Squares, Variant};

use super::figures;
use crate::{
    components::board::{
        cells::Cells,
        drawing::Drawing,
        large::{Guides, Pointing},
    },
    games::figure::{Claim, Figure},
    islands,
    pages::shell::{page::DIAGRAMS_MODULE, site::Site},
    prelude::*,
    state::links::fields::{round_fields, to_query},
    text::{
        board::BoardWords,
        lists::{all_of, in_a_row},
        messages::t,
        play::table::{headline, reading},
    },
};

#[component]
pub fn Diagram(position: Variant, #[prop(optional)] marked: Vec<Place>, label: String) -> impl IntoView {
    let marked = marked.into_iter().map(|place| position.index_of(place)).collect();
    picture(Cells::of(position, |_| false, |_| None), marked, Some(position), label)
}

/// Marks that no round could have led to.
#[component]
pub fn BareDiagram(board: Board, #[prop(optional)] marked: Squares, label: String) -> impl IntoView {
    picture(Cells::of_board(board), marked.into_iter().map(|square| square.index()).collect(), None, label)
}

fn picture(mut cells: Cells, marked: Vec<usize>, guided: Option<Variant>, label: String) -> impl IntoView {
    marked.into_iter().for_each(|index| cells.cells[index].look = Cells::HIGHLIGHTED);
    // A figure of stones keeps to the middle of its board, and shows only that.
    let class = if cells.has_stones { "diagram cropped" } else { "diagram" };
    view! {
        <div class=class role="img" aria-label=label>
            <div class="flat">
                {guided.map(|position| view! { <Guides position=move || position pointing=Pointing(Signal::stored(None)) /> })}
                <Drawing board=Memo::new(move |_| cells.clone()) still=true />
            </div>
        </div>
    }
}

#[component]
pub fn Figures(
    /// Those of `figures.rs`, with spaces between.
    names: &'static str,
) -> impl IntoView {
    let site = Site::current();
    // `client/startup/figures.js` loads the module once a figure comes into view.
    let [script, wasm] =
        [".js", "_bg.wasm"].map(|ending| site.client_file(&[DIAGRAMS_MODULE, ending].concat()));
    view! {
        <div class="figures" data-script=script data-wasm=wasm>
            {names.split(' ').map(|name| figure(&figures::named(name))).collect_view()}
        </div>
    }
}

/// The reader can step through and play in one of the classic game, whose computer is in the page.
pub fn figure(figure: &Figure) -> impl IntoView + use<> {
    let (round, marked, moves) = (figure.position.round(), figure.marked(), figure.position.moves);
    let (position, label) = (round.position(), label(figure));
    let (diagram, query) = if let Variant::Classic(_) = position {
        let steps = islands::diagram::island(moves, figure.marked, label.clone()).rendered();
        let root =
            view! { <div data-figure=moves data-marked=figure.marked data-label=label inner_html=steps /> };
        (root.rendered(), format!("moves={moves}"))
    } else {
        (view! { <Diagram position marked label /> }.rendered(), to_query(&round_fields(round)))
    };
    let (analysis, caption) =
        ([Site::current().routes().analysis(position), query].join("?"), figure.caption.clone());
    let caption = view! {
        <figcaption>{caption.clone()}" "<a href=analysis aria-label=t!(diagram_analyze, caption)>{t!(button_analyze)}</a></figcaption>
    };
    view! { <figure inner_html=diagram + caption.rendered()></figure> }
}

pub fn label(figure: &Figure) -> String {
    let position = figure.position.round().position();
    let names =
        |places: Vec<Place>| all_of(places.into_iter().map(|place| position.place_name(place)).collect());
    let marks = |mark: Mark| match names(
        position.places().filter(|&place| position.mark_on(place) == Some(mark)).collect(),
    ) {
        places if places.is_empty() => places,
        places => t!(board_marks, mark, places),
    };
    let claim = match figure.claim {
        Claim::Wins | Claim::WinsAtOnce => "win",
        Claim::Blocks => "block",
        Claim::HoldsTheDraw => "draw",
        Claim::Forks => "fork",
        Claim::Threats => "threats",
        Claim::Loses => "loss",
        _ => "other",
    };
    let places = names(figure.marked());
    in_a_row([
        if let Variant::Classic(_) = position { in_a_row(Mark::BOTH.map(marks)) } else { reading(position) },
        headline(position, None),
        if places.is_empty() { places } else { t!(diagram_marked, claim, places) },
    ])
}
