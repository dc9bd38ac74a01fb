//! How the classic game's analysis plays through the server.

use rules::Classic;

use super::session::fields_but;
use crate::{
    components::frame::forms::{BoardForm, Submits, turns_ahead},
    state::{links::fields::written_moves, review::analysis::Analysis},
};

pub fn board_form(analysis: Analysis<Classic>) -> BoardForm {
    let mut carried = fields_but(analysis, &["moves", "at", "played"]);
    carried.extend(analysis.reviewed().map(|round| ("played", written_moves(round))));
    let shown = analysis.shown();
    BoardForm {
        carried,
        submits: Submits::After(written_moves(shown)),
        turns: turns_ahead(shown.position(), None),
    }
}
