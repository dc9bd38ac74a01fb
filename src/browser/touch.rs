//! Follows a finger on an element.

use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Element, Event};

use super::js::field;

#[derive(Clone, Copy)]
pub enum Touch {
    /// These two have a point of the viewport.
    Down([f64; 2]),
    Moved([f64; 2]),
    Up,
    /// By the browser, or by a second finger, which is there to zoom.
    Ended,
}

fn read(event: &Event) -> Touch {
    let fingers = field(event, "touches");
    let point = || {
        let finger = Some(field(&fingers, "0")).filter(|_| field(&fingers, "length") == 1)?;
        Some([field(&finger, "clientX").as_f64()?, field(&finger, "clientY").as_f64()?])
    };
    match event.type_().as_str() {
        "touchstart" => point().map_or(Touch::Ended, Touch::Down),
        "touchmove" => point().map_or(Touch::Ended, Touch::Moved),
        "touchend" => Touch::Up,
        _ => Touch::Ended,
    }
}

/// A touch that `takes` says yes to neither scrolls the page nor becomes a click.
pub fn listen(element: &Element, takes: impl Fn(Touch) -> bool + 'static) {
    let listener: Box<dyn Fn(Event)> = Box::new(move |event| {
        if takes(read(&event)) && event.cancelable() {
            event.prevent_default();
        }
    });
    let listener = Closure::wrap(listener).into_js_value();
    for event in ["touchstart", "touchmove", "touchend", "touchcancel"] {
        _ = element.add_event_listener_with_callback(event, listener.unchecked_ref());
    }
}
