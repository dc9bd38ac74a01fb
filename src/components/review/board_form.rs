//! The classic game's part of an analysis: its coach, and play through the server.

use rules::{Classic, Squares};

use super::{
    coach::{Coach, Tag, Value},
    session::fields_but,
};
use crate::{
    components::frame::forms::{BoardForm, Submits, turns_ahead},
    state::{links::fields::written_moves, review::analysis::Analysis},
    text::{messages::t, review::analysis as words},
};

#[derive(Clone, Copy)]
pub struct MinimaxCoach;

impl Coach for MinimaxCoach {
    type Game = Classic;

    fn values(self, analysis: Analysis<Classic>) -> Vec<Value> {
        let judgement = analysis.judgement();
        let tag = |square| match judgement? {
            judgement if judgement.played == square => Some(Tag::Played),
            judgement => judgement.better.contains(square).then_some(Tag::Better),
        };
        Squares::ALL
            .into_iter()
            .map(|square| Value { prospect: analysis.prospect(square), tag: tag(square) })
            .collect()
    }

    fn commentary(self, analysis: Analysis<Classic>) -> String {
        words::commentary(analysis)
    }

    fn flag(self, analysis: &Analysis<Classic>, number: usize) -> Option<String> {
        analysis.mistake(number).map(|_| t!(moves_mistake))
    }
}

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
