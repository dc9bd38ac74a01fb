//! The playable board. It draws the cells that it is given and reports a chosen one, whatever the game.

use leptos::ev::MouseEvent;

use super::{
    cells::{Cell, Cells},
    cursor::Cursor,
    drawing::Drawing,
    each_cell::each_cell,
};
use crate::{
    components::{
        effect::derived,
        frame::{
            controller::Controller,
            forms::{Submits, submitting},
        },
        served::served,
    },
    prelude::*,
    state::commands::Via,
    text::messages::t,
};

/// Orca drops an announcement that comes with over 50 other changes. So a wider board never calls
/// its cells disabled, as one move can switch them all.
const MOST_COLUMNS_TO_DISABLE: usize = 6;
/// Restyling every cell of a wider board at each turn is a long task, so only its taken cells look shut.
const MOST_COLUMNS_TO_SHUT: usize = 9;

/// A board whose size or pieces may change. The code that builds one in the browser stays out of the other pages.
pub fn resizing(board: Memo<Cells>, controller: Controller, _: Submits) -> impl IntoView {
    let kind = Memo::new(move |_| board.with(|board| (board.columns, board.has_stones)));
    move || {
        kind.get();
        fixed(board, controller, Submits::Nothing)
    }
}

/// A board that keeps the size that the server gave it.
pub fn fixed(board: Memo<Cells>, controller: Controller, submits: Submits) -> impl IntoView {
    view! {
        <div class="flat">
            <Drawing board />
            {grid(board, controller.cursor, submits, t!(board_name), move |cell, via| controller.choose(cell, via))}
        </div>
    }
}

/// The buttons that lie over a drawing.
pub fn grid(
    board: Memo<Cells>,
    cursor: Cursor,
    submits: Submits,
    name: String,
    choose: impl Fn(usize, Via) + Copy + 'static,
) -> impl IntoView {
    let columns = board.read_untracked().columns;
    cursor.fit(columns);
    let of_cells =
        |text: fn(&Cell) -> String| each_cell(move || board.read().cells.iter().map(text).collect());
    let labels = of_cells(|cell| cell.label.clone());
    let shut = of_cells(if columns > MOST_COLUMNS_TO_SHUT {
        |cell| cell.piece.is_some().to_string()
    } else {
        |cell| (!cell.enabled).to_string()
    });
    let never = derived(|| String::from("false"));
    let tab_indexes = each_cell(move || {
        let tab_stop = cursor.tab_stop();
        (0..columns * columns)
            .map(|index| if tab_stop.is_none_or(|stop| stop == index) { "0" } else { "-1" }.into())
            .collect()
    });
    let cell = |index: usize| {
        let moves = served(|| match (&submits, &board.read_untracked().cells[index]) {
            (Submits::After(moves), cell) if cell.enabled => Some(format!("{moves}{}", cell.name)),
            (Submits::NextRound, _) => Some(String::new()),
            _ => None,
        });
        let on_click = move |click: MouseEvent| {
            click.prevent_default();
            choose(index, if click.detail() > 0 { Via::Pointer } else { Via::Activation });
        };
        view! {
            <button
                node_ref=cursor.cell(index)
                role="gridcell"
                {..submitting(moves.map(|moves| ("moves", moves)))}
                data-name=board.read_untracked().cells[index].name.clone()
                aria-label=labels[index]
                aria-disabled={if columns > MOST_COLUMNS_TO_DISABLE { never } else { shut[index] }}
                data-shut=shut[index]
                tabindex=tab_indexes[index]
                on:click=on_click
                on:focus=move |_| cursor.follow_focus(index)
            />
        }
    };
    let row =
        |row| view! { <div role="row">{(row * columns..(row + 1) * columns).map(cell).collect_view()}</div> };
    view! { <div class="cells" role="grid" aria-label=name>{(0..columns).map(row).collect_view()}</div> }
}
