//! A steps through a diagram: back along its moves, on with best play, or off with the reader's own move.

use engine::classic::Hint;
use rules::{Classic, Round, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Steps {
    /// As the page draws it.
    pub figure: Round<Classic>,
    pub shown: Round<Classic>,
}

impl Steps {
    pub fn new(figure: Round<Classic>) -> Self {
        Self { figure, shown: figure }
    }

    pub fn is_home(self) -> bool {
        self.shown == self.figure
    }

    pub fn back(self) -> Option<Self> {
        Some(Self { shown: self.shown.up_to(self.shown.len().checked_sub(1)?), ..self })
    }

    pub fn forward(self) -> Option<Self> {
        let own = self.figure.moves().nth(self.shown.len()).filter(|_| self.figure.begins_with(self.shown));
        self.after(own.or_else(|| Some(Hint::for_position(self.shown.position())?.square))?)
    }

    /// With the best answer, if the round goes on.
    pub fn trying(self, square: Square) -> Option<Self> {
        let tried = self.after(square)?;
        Some(
            Hint::for_position(tried.shown.position())
                .and_then(|best| tried.after(best.square))
                .unwrap_or(tried),
        )
    }

    fn after(self, square: Square) -> Option<Self> {
        Some(Self { shown: self.shown.play(square).ok()?, ..self })
    }
}
