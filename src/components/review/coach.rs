//! What judges the moves of an analysis.

use engine::Prospect;

use crate::{
    state::{conventions::Conventions, review::analysis::Analysis},
    text::words::Words,
};

/// What a coach makes of one empty place.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Value {
    /// Only on a small board, which has room to show it.
    pub prospect: Option<Prospect>,
    pub tag: Option<Tag>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tag {
    Played,
    Better,
    Favored,
    Candidate,
}

impl Tag {
    /// For its message, and its class.
    pub fn id(self) -> &'static str {
        ["played", "better", "favored", "candidate"][self as usize]
    }
}

pub trait Coach: Copy + Send + Sync + 'static {
    type Game: Words + Conventions;

    /// Starts work, once the page has read its address.
    fn take_over(self, _query: &str) {}
    /// One for each place of the position on the board.
    fn values(self, analysis: Analysis<Self::Game>) -> Vec<Value>;
    fn commentary(self, analysis: Analysis<Self::Game>) -> String;
    /// The word beside move `number` in the list, if it has one.
    fn flag(self, analysis: &Analysis<Self::Game>, number: usize) -> Option<String>;
}
