//! Playing a cell that is too small for a finger: a ghost to drag, a magnified view of it, and the Place button.

use leptos::html::Div;
use rules::{Grid, Rules};

use super::aiming::Aiming;
use crate::{
    browser::touch::{self, Touch},
    components::{
        board::thumbnail,
        effect::{derived, effect},
        frame::controller::Session,
        text::{live, served_text},
    },
    prelude::*,
    state::{
        commands::Via,
        drag::{Drag, Lifted},
    },
    text::messages::t,
};

/// The cells that the magnified view has each way.
const MAGNIFIED: usize = 5;

/// Gives whether the touch was the drag's.
fn follow<S: Session>(aiming: &Aiming<S>, drag: RwSignal<Option<Drag>>, touch: Touch) -> bool {
    let (Aiming(aim, session), cursor) = (aiming, aiming.0.controller.cursor);
    let (going, is_taken) = match (touch, drag.get()) {
        (Touch::Down([x, y]), _) if aiming.takes_two_taps() => {
            let open: Vec<_> = session.cells().cells.iter().map(|cell| cell.enabled).collect();
            let cell = cursor.cell_at(x, y).filter(|_| open.contains(&true));
            (cell.map(|cell| Drag::begin(open, aim.selected(), cell)), false)
        }
        (Touch::Moved([x, y]), Some(mut going)) => {
            cursor.cell_at(x, y).inspect(|&cell| going.go_to(cell));
            (Some(going), true)
        }
        (Touch::Up, Some(going)) => {
            let lifted = going.lift();
            if let Lifted::Play(cell) = lifted {
                aim.controller.choose_unfocused(cell, Via::Pointer);
            }
            (None, lifted != Lifted::Missed)
        }
        _ => (None, false),
    };
    let ghost = going.as_ref().and_then(|going| going.ghost);
    ghost.filter(|&cell| aim.selected() != Some(cell)).inspect(|&cell| aim.select(cell));
    drag.set(going);
    is_taken
}

/// It lies over the board.
#[component]
pub fn Ghost<S: Session + Copy>(aiming: Aiming<S>) -> impl IntoView {
    let (aim, drag, layer) = (aiming.0, RwSignal::new(None::<Drag>), NodeRef::<Div>::new());
    effect(move || {
        let Some(board) = layer.get().and_then(|layer| layer.parent_element()) else { return };
        touch::listen(&board, move |touch| untrack(|| follow(&aiming, drag, touch)));
    });
    let tried = move || {
        aim.selected().and_then(|cell| Some((aim.position().play(aim.position().place_at(cell)).ok()?, cell)))
    };
    let ghost = move || tried().map(|(position, cell)| thumbnail::piece(position, cell)).unwrap_or_default();
    let is_dragging = Memo::new(move |_| drag.read().as_ref().is_some_and(|drag| drag.ghost.is_some()));
    let loupe = move || {
        let Some((position, cell)) = tried().filter(|_| is_dragging.get()) else { return Html::default() };
        let (columns, name) = (position.columns(), position.move_name(position.place_at(cell)));
        let [column, row] = [cell % columns, cell / columns];
        let picture = thumbnail::detail(
            position,
            [column, row].map(|along| along as isize - MAGNIFIED as isize / 2),
            MAGNIFIED,
        );
        // In an SVG, as the page's policy allows no inline style. It keeps above the finger, and near the top goes beside it.
        let [x, y] = [column, row].map(|along| (100 * along as isize + 50) / columns as isize);
        let [x, y] = if y >= 36 {
            [(x - 18).clamp(0, 64), y - 50]
        } else {
            [if x < 50 { x + 14 } else { x - 50 }, y - 22]
        };
        markup!(
            r#"<svg viewBox="0 0 100 100"><svg x="{}" y="{}" width="36" height="36" viewBox="0 0 100 100"><rect width="100" height="100"/>{}<circle cx="50" cy="50" r="12"/><text x="4" y="15">{}</text></svg></svg>"#,
            x.to_string(),
            y.to_string(),
            picture,
            name
        )
    };
    view! {
        <div class="aimed" node_ref=layer aria-hidden="true" translate="no">
            <div class="ghost" inner_html=drawn(ghost) />
            <div class="loupe" inner_html=drawn(loupe) />
        </div>
    }
}

/// It takes the place of the tools while a cell is selected.
#[component]
pub fn PlaceBar<S: Session + Copy>(aiming: Aiming<S>) -> impl IntoView {
    let Aiming(aim, session) = aiming;
    let is_selected = Memo::new(move |_| aim.selected().is_some());
    // A round can end off the board, with the position as it was.
    let is_hidden = Memo::new(move |_| !is_selected.get() || session.report().verdict.is_some());
    let is_used = RwSignal::new(false);
    let leave = move |play: bool| {
        let cursor = aim.controller.cursor;
        match untrack(|| aim.selected()).filter(|_| play) {
            Some(cell) => aim.controller.choose(cell, Via::Activation),
            None => cursor.move_to(cursor.index()),
        }
        aim.deselect();
        is_used.set(true);
    };
    let name = move || aim.selected().map(|cell| aim.position().move_name(aim.position().place_at(cell)));
    view! {
        <div class="place-bar" data-used=derived(move || is_used.get()) hidden=derived(move || is_hidden.get())>
            <button class="button" type="button" on:click=move |_| leave(false) inner_html=served_text(|| t!(button_cancel)) />
            <button class="button primary" type="button" on:click=move |_| leave(true) inner_html=live(move || t!(big_place, name = name().unwrap_or_default())) />
        </div>
    }
}
