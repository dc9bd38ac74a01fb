//! What lies with a large board's marks: its rules, Ultimate's nine boards, a big board's labels.

use leptos::either::EitherOf3;
use rules::{Grid, Mark, Rules, Shape, Square, Squares, Ultimate, Variant};

use super::aiming::Aim;
use crate::{
    components::{
        board::{
            cells::Cells,
            drawing::{CELL, Drawing, view_box},
        },
        effect::{derived, effect},
    },
    prelude::*,
    state::{board_kind::BoardKind, conventions::Conventions},
};

/// The five dots of a wooden board.
const DOTS: &str = "M350 350h.1M1150 350h.1M750 750h.1M350 1150h.1M1150 1150h.1";

/// The cell that a player is pointing at: selected, else focused by keys, else under the mouse.
#[derive(Clone, Copy)]
pub struct Pointing(pub Signal<Option<usize>>);

impl Pointing {
    pub fn of(aim: Aim) -> Self {
        let (cursor, pointed) = (aim.controller.cursor, RwSignal::new(None));
        effect(move || {
            let has_mouse = window()
                .match_media("(hover: hover)")
                .is_ok_and(|list| list.is_some_and(|list| list.matches()));
            for (event, by_keys) in
                [("focusin", true), ("focusout", true), ("pointerover", false), ("pointerout", false)]
            {
                window_event_listener_untyped(event, move |_| {
                    let (focused, hovered) =
                        (cursor.visibly_focused(), has_mouse.then(|| cursor.hovered()).flatten());
                    pointed.set(if by_keys { focused.or(hovered) } else { hovered.or(focused) });
                });
            }
        });
        Self(derived(move || aim.selected().or(pointed.get())))
    }
}

/// Nothing for a small board.
#[component]
pub fn Guides(
    position: impl Fn() -> Variant + Copy + Send + Sync + 'static,
    pointing: Pointing,
) -> impl IntoView {
    match untrack(position) {
        Variant::Ultimate(start) => {
            let game = move || if let Variant::Ultimate(game) = position() { game } else { start };
            EitherOf3::A(small_boards(game, pointing))
        }
        game if game.board_kind() == BoardKind::Big => EitherOf3::B(graph_paper(position, pointing)),
        _ => EitherOf3::C(()),
    }
}

/// They follow a page that learns its game in the browser.
#[component]
pub fn AnyGuides(aim: Aim) -> impl IntoView {
    let (kind, pointing) = (Memo::new(move |_| aim.position().board_kind()), Pointing::of(aim));
    move || {
        kind.get();
        view! { <Guides position=move || aim.position() pointing /> }
    }
}

fn small_boards(
    game: impl Fn() -> Ultimate + Copy + Send + Sync + 'static,
    Pointing(pointed): Pointing,
) -> impl IntoView {
    let destinations = move || {
        let next = pointed.get().and_then(|cell| game().play(game().place_at(cell)).ok());
        next.map_or(Squares::NONE, Ultimate::playable_boards)
    };
    let board = move |board: Square| {
        let class = move || {
            let looks = [
                ("playable", game().playable_boards()),
                ("closed", game().closed_boards()),
                ("drawn", game().won_boards().empty_squares() & game().closed_boards()),
                ("destination", destinations()),
            ];
            looks.map(|(look, boards)| if boards.contains(board) { look } else { "" }).join(" ")
        };
        view! { <div class=derived(class) /> }
    };
    let small_grid = |board: Square| {
        let (x, y) = (board.column() * 3 * CELL, board.row() * 3 * CELL);
        format!("M{} {}v248m100 0v-248M{} {}h248m0 100h-248", x + CELL, y + 26, x + 26, y + CELL)
    };
    let rules: String = Squares::ALL.into_iter().map(small_grid).collect();
    view! {
        <div class="guides nested" aria-hidden="true">
            <svg viewBox=view_box(Square::COUNT)>
                <path class="rules" d=rules />
            </svg>
            <div class="boards">{Squares::ALL.into_iter().map(board).collect_view()}</div>
            <Drawing board=Memo::new(move |_| Cells::of_board(game().won_boards())) />
        </div>
    }
}

fn graph_paper(
    position: impl Fn() -> Variant + Copy + Send + Sync + 'static,
    Pointing(pointed): Pointing,
) -> impl IntoView {
    let board = Memo::new(move |_| position().restarted(Mark::X));
    let board = move || board.get();
    // Stones lie on the crossings.
    let rules = move || {
        let (side, inset) = (board().columns() * CELL, if board().has_stones() { CELL / 2 } else { 0 });
        let length = side - 2 * inset;
        (inset..=side - inset)
            .step_by(CELL)
            .map(|at| format!("M{at} {inset}v{length}M{inset} {at}h{length}"))
            .collect::<String>()
    };
    let point = move || pointed.get().map(|cell| [cell % board().columns(), cell / board().columns()]);
    let band = |x, y, width, height| format!("M{x} {y}h{width}v{height}h-{width}z");
    let corner = move || point().map(|[column, row]| (column * CELL, row * CELL));
    let target = move || corner().map(|(x, y)| band(x, y, CELL, CELL)).unwrap_or_default();
    let crosshair = move || {
        let side = board().columns() * CELL;
        corner().map(|(x, y)| band(x, 0, CELL, side) + &band(0, y, side, CELL)).unwrap_or_default()
    };
    let labels = move |is_row: bool| {
        let label = move |index: usize| {
            let columns = board().columns();
            let name = (index < columns).then(|| board().move_name(board().place_at(index * (columns + 1))));
            let text = name
                .map(|name| String::from(if is_row { &name[1..] } else { &name[..1] }))
                .unwrap_or_default();
            let is_pointed = point().is_some_and(|point| index == point[usize::from(is_row)]);
            if is_pointed { markup!("<b>{}</b>", text) } else { html(text) }
        };
        // One for each line of the largest board, so that pointing rewrites two and not all.
        (0..Shape::LARGEST).map(|index| view! { <i inner_html=drawn(move || label(index)) /> }).collect_view()
    };
    view! {
        <div class=derived(move || String::from(if board().has_stones() { "guides paper wood" } else { "guides paper" })) aria-hidden="true">
            <svg viewBox=derived(move || view_box(board().columns()))>
                <path class="crosshair" d=derived(crosshair) />
                <path class="rules" d=derived(rules) />
                <path class="dots" d=DOTS />
                <path class="target" d=derived(target) />
            </svg>
            // They are the moves' names, in any language.
            <div class="columns" translate="no">{labels(false)}</div>
            <div class="rows" translate="no">{labels(true)}</div>
        </div>
    }
}
