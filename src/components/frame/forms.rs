//! What the page's GET forms need in order to play through the server. The wasm has no use for it.
//!
//! The forms have `role="none"`, or screen readers would announce entering and leaving each one.

use leptos::attr::Attribute;
use rules::{Mark, Rules};

use crate::{
    components::served::{served, served_attributes},
    prelude::*,
    state::links::fields::Field,
};

/// What a button submits while there is no wasm, if anything.
pub fn submitting(field: Option<Field>) -> impl Attribute {
    served_attributes(|| {
        let kind = if field.is_some() { "submit" } else { "button" };
        let (name, value) = field.unzip();
        view! { <{..} type=kind name=name value=value /> }
    })
}

/// The fields that a form carries along.
pub fn carried(fields: Vec<Field>) -> impl IntoView {
    let input = |(name, value): Field| view! { <input type="hidden" name=name value=value /> }.rendered();
    view! { <span hidden inner_html=served(|| fields.into_iter().map(input).collect::<Html>()) /> }
}

/// How the board itself is submitted. By default it is not.
#[derive(Default)]
pub struct BoardForm {
    pub carried: Vec<Field>,
    pub submits: Submits,
    /// See `turns_ahead`.
    pub turns: String,
}

#[derive(Default)]
pub enum Submits {
    #[default]
    Nothing,
    /// These `moves`, and then the cell's own.
    After(String),
    NextRound,
}

/// Tells `client/startup/kept-taps.js` the `turns_ahead` of a board, or of the one that a button leads to.
pub fn keeping(turns: Option<String>) -> impl Attribute {
    served_attributes(|| view! { <{..} data-turns=turns /> })
}

/// For `client/startup/kept-taps.js`: the marks that can be placed, in turn, with no answer from the computer.
pub fn turns_ahead(position: impl Rules, computer: Option<Mark>) -> String {
    let turns = [position.turn(), !position.turn()].into_iter().cycle().take(position.legal_moves().count());
    turns.take_while(|&mark| Some(mark) != computer).map(Mark::id).collect()
}
