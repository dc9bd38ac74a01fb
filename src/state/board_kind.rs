//! The kinds of board, whichever game is played on them.

/// It decides how a board is drawn, and which keys it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardKind {
    /// 3×3.
    Small,
    /// Nine small boards.
    Nested,
    /// One on which a line of four or five wins, with marks or with stones.
    Big,
}

#[cfg(not(target_arch = "wasm32"))]
impl BoardKind {
    pub const ALL: [Self; 3] = [Self::Small, Self::Nested, Self::Big];

    /// The class of what shows only beside such a board, on a page that may have any.
    pub fn only(self) -> &'static str {
        match self {
            Self::Small => "only-small",
            Self::Nested => "only-nested",
            Self::Big => "only-big",
        }
    }
}
