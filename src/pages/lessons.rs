//! `/learn`: the path of lessons, or one of them.

use rules::Variant;

use super::shell::island::Island;
use crate::{
    islands::lessons,
    prelude::*,
    state::{commands::Activity, lessons::path::PATH},
    text::messages::t,
};

pub fn content() -> Html {
    let games: Vec<_> =
        Variant::all().filter(|game| PATH.iter().any(|lesson| lesson.game == game.setup())).collect();
    view! { <Island name=lessons::NAME activity=Activity::Series games content=lessons::island without_wasm=t!(no_script_lessons) /> }.rendered()
}
