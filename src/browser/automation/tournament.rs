//! What `window.__game` adds at a tournament.

use js_sys::Reflect;
use protocol::{
    Person,
    tournament::{Standing, View},
};
use serde::Serialize;
use wasm_bindgen::JsValue;

use super::common::to_js;

#[derive(Serialize)]
struct Observed {
    phase: &'static str,
    standings: Vec<Line>,
}

#[derive(Serialize)]
struct Line {
    name: String,
    points: u32,
    played: u32,
}

pub fn add_to(observation: &JsValue, view: Option<View>) {
    let line = |Standing { person, points, played, .. }: &Standing| Line {
        name: in_english(person),
        points: *points,
        played: *played,
    };
    let observed =
        view.map(|view| Observed { phase: view.phase.id(), standings: view.lines().map(line).collect() });
    _ = Reflect::set(observation, &"tournament".into(), &to_js(&observed));
}

fn in_english(Person { face, number, name }: &Person) -> String {
    let (initial, rest) = face.split_at_checked(1).unwrap_or_default();
    name.clone().unwrap_or_else(|| format!("{}{rest} {number}", initial.to_ascii_uppercase()))
}
