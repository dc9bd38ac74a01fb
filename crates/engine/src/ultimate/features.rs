//! What the network is told of a position: a list of facts about each small board, from one side's view.

use std::iter::from_fn;

use rules::symmetry::turned_index;

use super::{
    bits::{ALL, Bits, completing, has_line, members},
    position::{Position, Side},
};

/// A board's first facts are about its squares: own marks, the other's, and where each would take it.
const OF_SQUARES: usize = 4 * 9;
/// Then whether each side could take it at once, and whether each never can.
const CLOSED: usize = OF_SQUARES + 4;
/// A closed board has only its owner, or that it has none. The board to play in has that fact, and its threats again.
const TO_PLAY_IN: usize = CLOSED + 3;
const PER_BOARD: usize = TO_PLAY_IN + 3;
const FREE_CHOICE: usize = 9 * PER_BOARD;
/// For each board: that no move sends the other side there. Then, that one does while it takes a board.
const OF_SENDING: usize = FREE_CHOICE + 1;
/// It always holds.
pub const BIAS: usize = OF_SENDING + 2 * 9;
pub const FEATURES: usize = BIAS + 1;

/// A bit for each fact, without those about where to play.
#[inline(always)]
pub fn of_board(position: &Position, [own, other]: [Side; 2], board: u8) -> u64 {
    if position.open >> board & 1 == 0 {
        return 1
            << (CLOSED
                + if own.won >> board & 1 == 1 {
                    0
                } else if other.won >> board & 1 == 1 {
                    1
                } else {
                    2
                });
    }
    let (mine, theirs) = (position.marks(own, board), position.marks(other, board));
    let [i_take, they_take] = [mine, theirs].map(|marks| completing(marks) & !(mine | theirs));
    let flags = [i_take != 0, they_take != 0, !has_line(ALL & !theirs), !has_line(ALL & !mine)];
    let squares = u64::from(mine | theirs << 9 | i_take << 18) | u64::from(they_take) << 27;
    squares | flags.iter().rev().fold(0, |bits, &holds| bits << 1 | u64::from(holds)) << OF_SQUARES
}

/// The features for those `facts` of a board.
#[inline(always)]
pub fn listed(board: u8, mut facts: u64) -> impl Iterator<Item = usize> {
    from_fn(move || {
        let lowest = (facts != 0).then_some(facts.trailing_zeros() as usize)?;
        facts &= facts - 1;
        Some(usize::from(board) * PER_BOARD + lowest)
    })
}

/// Where the side to move may play, and where it can send the other by taking a board. Then the boards where it can't send at all.
#[inline(always)]
pub fn of_turn(position: &Position) -> (impl Iterator<Item = usize>, Bits) {
    let Position { playable, mover, waiter, .. } = *position;
    let threats =
        u64::from(playable & mover.takeable != 0) << 1 | u64::from(playable & waiter.takeable != 0) << 2;
    let (mut sending, mut taking) = (0, 0);
    for board in members(playable) {
        sending |= position.empty_squares(board);
        taking |= position.empty_squares(board) & completing(position.marks(mover, board));
    }
    // These follow the ninth board's facts, like those of a tenth.
    let is_free = playable.count_ones() != 1;
    let of_all = listed(9, u64::from(is_free) | u64::from(taking) << 10);
    let of_one =
        listed(playable.trailing_zeros() as u8, if is_free { 0 } else { (1 | threats) << TO_PLAY_IN });
    (of_one.chain(of_all), ALL & !sending)
}

/// The features for the `boards` to which no move sends the other side.
pub fn of_unreached(boards: Bits) -> impl Iterator<Item = usize> {
    members(boards).map(|board| OF_SENDING + usize::from(board))
}

/// All of them, for the side to move.
pub fn of(position: &Position) -> impl Iterator<Item = usize> {
    let boards =
        (0..9).flat_map(|board| listed(board, of_board(position, [position.mover, position.waiter], board)));
    let (turn, unreached) = of_turn(position);
    boards.chain(turn).chain(of_unreached(unreached)).chain([BIAS])
}

/// The same fact, on a board that is turned or mirrored.
pub fn turned(feature: usize, symmetry: usize) -> usize {
    let turn = |square| turned_index(symmetry, 3, square);
    match (feature / PER_BOARD, feature % PER_BOARD) {
        _ if (OF_SENDING..BIAS).contains(&feature) => {
            let fact = feature - OF_SENDING;
            OF_SENDING + fact / 9 * 9 + turn(fact % 9)
        }
        (9.., _) => feature,
        (board, fact @ ..OF_SQUARES) => turn(board) * PER_BOARD + fact / 9 * 9 + turn(fact % 9),
        (board, fact) => turn(board) * PER_BOARD + fact,
    }
}
