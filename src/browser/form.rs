//! The fields of a form that holds its own state.

use js_sys::Reflect;
use leptos::prelude::document;
use wasm_bindgen::JsValue;
use web_sys::{Element, Event};

use super::js::field;

pub fn submitted(submit: &Event, name: &str) -> String {
    value(&field(&field(submit, "target"), name))
}

/// The value of the button that submitted it.
pub fn pressed(submit: &Event) -> String {
    value(&field(submit, "submitter"))
}

/// The name and the value of the field that a `change` event is about.
pub fn changed(change: &Event) -> (String, String) {
    let control = field(change, "target");
    (field(&control, "name").as_string().unwrap_or_default(), value(&control))
}

/// Of the checkbox that a `change` event is about.
pub fn is_checked(change: &Event) -> bool {
    field(&field(change, "target"), "checked").is_truthy()
}

/// Of the checkbox with that id.
pub fn set_checked(id: &str, is_checked: bool) {
    _ = Reflect::set(&document().get_element_by_id(id).into(), &"checked".into(), &is_checked.into());
}

/// In the form that `around` begins with.
pub fn fill_in(around: &Element, name: &str, text: &str) {
    _ = Reflect::set(&field(&field(around, "firstElementChild"), name), &"value".into(), &text.into());
}

fn value(control: &JsValue) -> String {
    field(control, "value").as_string().unwrap_or_default()
}

/// The value of the button that a click was on, in HTML that has no listeners of its own.
pub fn clicked(click: &Event) -> String {
    value(&field(click, "target"))
}
