//! The positions that the prose shows. Each states a claim, which the tests check against the engine.

/// What is true of a figure's marked squares.
#[derive(Clone, Copy)]
pub enum Claim {
    /// They are exactly the moves that win at once.
    Win,
    /// The one move that doesn't lose at once.
    Block,
    /// They are exactly the moves that draw; all others lose.
    HoldTheDraw,
    /// They are exactly the moves that make a fork.
    Fork,
    /// The side to move faces a win on each of them, and so has lost.
    Threats,
    /// Nothing is marked, and the side to move can force a win.
    ForcedWin,
    /// Nothing is marked, and the round has ended in a draw.
    Drawn,
}

#[derive(Clone, Copy)]
pub struct Figure {
    /// X opens.
    pub moves: &'static str,
    pub marked: &'static str,
    pub claim: Claim,
    pub caption: &'static str,
}

macro_rules! figures {
    ($($name:ident: $moves:literal, $claim:ident $marked:literal, $caption:literal;)*) => {
        $(pub const $name: Figure = Figure { moves: $moves, marked: $marked, claim: Claim::$claim, caption: $caption };)*
        #[cfg(test)]
        pub const ALL: &[Figure] = &[$($name),*];
    };
}

figures! {
    CATS_GAME: "123546879", Drawn "", "A cat’s game: a full board and no line.";
    WIN_BEFORE_BLOCK: "1425", Win "3", "O is about to win, but X gets there first.";
    MUST_BLOCK: "152", Block "3", "O must take the top right corner.";
    CENTER_GIVEN_UP: "19", ForcedWin "", "O passed up the center. X can now force a win.";
    EARLY_EDGE: "52", ForcedWin "", "O answered the center with an edge. X can now force a win.";
    AFTER_CENTER: "5", HoldTheDraw "1379", "After the center, take any corner.";
    AFTER_CORNER: "1", HoldTheDraw "5", "After a corner, only the center holds.";
    AFTER_EDGE: "2", HoldTheDraw "1358", "After an edge: the center, a corner beside it, or the edge opposite.";
    FORK_AVAILABLE: "1259", Fork "47", "X can fork on either marked square.";
    FORK_MADE: "12597", Threats "34", "X has two ways to win, and O can block only one.";
    FORK_COMING: "158", HoldTheDraw "4679", "X wants the bottom left corner. These four moves hold the draw.";
    FORCED_INTO_FORK: "1583", Fork "7", "The wrong threat: X’s block is the very fork that O feared.";
    OPPOSITE_CORNERS: "159", HoldTheDraw "2468", "O must play an edge.";
    CORNER_TAKEN: "1593", Fork "7", "O took a corner. X blocks, and forks with the same move.";
    TRAP_SPRUNG: "15937", Threats "48", "Two threats at once, and Rulebook is beaten.";
}
