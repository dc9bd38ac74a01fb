//! One file of rules for each game, and the one list of them.

#[macro_use]
mod list;

mod big;
mod classic;
mod gomoku;
mod reverse;
mod ultimate;
mod vanishing;

pub use self::{big::*, classic::*, gomoku::*, reverse::*, ultimate::*, vanishing::*};

games! {
    with engines of their own: Classic, Ultimate, Gomoku, Big;
    solvable: Vanishing, Reverse;
}
