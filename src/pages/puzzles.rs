//! `/puzzles`: blocks, forks and forced wins, from easy to hard.

use leptos::prelude::*;

use super::shell::island::Island;
use crate::{
    islands::puzzles,
    state::{commands::Activity, puzzles::classic::ClassicAttempt},
    text::messages::t,
};

pub fn content() -> String {
    view! {
        <Island
            name=puzzles::NAME
            activity=Activity::Puzzles
            content=puzzles::island
            may_be_real=true
            is_linked=|query| matches!(ClassicAttempt::from_query(query), Ok(Some(_)))
            without_wasm=t!(no_script_puzzles)
        />
    }
    .to_html()
}
