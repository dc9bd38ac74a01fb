//! Focus, the board's place, and window events.

use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Element, HtmlElement};

use crate::game::{Square, Squares};

pub const BOARD_ID: &str = "board";

pub fn square_id(square: Square) -> String {
    format!("square-{}", square.digit())
}

pub fn by_id<T: JsCast>(id: &str) -> Option<T> {
    document().get_element_by_id(id).map(JsCast::unchecked_into)
}

pub fn focus_square(square: Square) {
    if let Some(button) = by_id::<HtmlElement>(&square_id(square)) {
        _ = button.focus();
    }
}

pub fn focused_square() -> Option<Square> {
    let id = document().active_element()?.id();
    Squares::ALL.into_iter().find(|&square| square_id(square) == id)
}

/// The focused square, if the browser would draw a focus ring on it.
pub fn visibly_focused_square() -> Option<Square> {
    focused_square().filter(|_| focus_is_within(":focus-visible"))
}

/// The flat board's square under a point of the viewport.
pub fn square_at(x: f64, y: f64) -> Option<Square> {
    Squares::ALL.into_iter().find(|&square| {
        by_id::<Element>(&square_id(square)).map(|button| button.get_bounding_client_rect()).is_some_and(
            |bounds| {
                (bounds.left()..bounds.right()).contains(&x) && (bounds.top()..bounds.bottom()).contains(&y)
            },
        )
    })
}

pub fn focus_is_within(selector: &str) -> bool {
    document().active_element().is_some_and(|focused| matches!(focused.closest(selector), Ok(Some(_))))
}

/// Also true of `main`, which only holds focus for the skip link.
pub fn nothing_has_focus() -> bool {
    document().active_element().is_none_or(|focused| focused.matches("body, main") == Ok(true))
}

pub fn whole_board_in_view() -> bool {
    let height = window().inner_height().ok().and_then(|height| height.as_f64()).unwrap_or_default();
    by_id::<Element>(BOARD_ID)
        .map(|board| board.get_bounding_client_rect())
        .is_some_and(|bounds| bounds.top() >= -1.0 && bounds.bottom() <= height + 1.0)
}

/// Listens for the life of the page. The box keeps this to one copy in the wasm.
pub fn on_window(event: &str, handler: Box<dyn Fn(web_sys::Event)>) {
    let handler = Closure::wrap(handler).into_js_value();
    _ = window().add_event_listener_with_callback(event, handler.unchecked_ref());
}
