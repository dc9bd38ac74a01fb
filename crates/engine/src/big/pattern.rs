//! What a mark on an empty cell would make along one line.

use rules::Big;

/// Named for five in a row. Where four win, each takes one mark fewer.
///
/// One more mark turns an open pattern into the next open one, and a wide one has more ways to do so.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pattern {
    /// No line fits here any more.
    Dead,
    One,
    OpenOne,
    Two,
    OpenTwo,
    WideTwo,
    Three,
    OpenThree,
    WideThree,
    /// One cell would then complete the line.
    Four,
    /// Either of two cells would.
    OpenFour,
    Five,
}

use Pattern::*;

impl Pattern {
    pub const ALL: [Self; 12] =
        [Dead, One, OpenOne, Two, OpenTwo, WideTwo, Three, OpenThree, WideThree, Four, OpenFour, Five];

    /// The pattern from which one more mark can make each of `next`.
    fn leading_to(next: &[Self]) -> Self {
        let ways = |least| next.iter().filter(|&&pattern| pattern >= least).count();
        match next.iter().copied().max().unwrap_or(Dead) {
            Five if ways(Five) > 1 => OpenFour,
            Five => Four,
            OpenFour if ways(OpenFour) > 1 => WideThree,
            OpenFour => OpenThree,
            Four => Three,
            WideThree if ways(OpenThree) > 2 => WideTwo,
            WideThree | OpenThree => OpenTwo,
            Three => Two,
            WideTwo | OpenTwo => OpenOne,
            Two => One,
            OpenOne | One | Dead => Dead,
        }
    }
}

/// How many cells to each side of a cell a line through it can reach.
pub const REACH: u8 = 4;
/// The cells within reach make a window, with two bits for each: X's, then O's. A wall has both.
pub const WINDOWS: usize = 1 << (4 * REACH);
pub const X_BITS: u32 = 0x5555_5555;

/// X's pattern and O's in the middle of every window, by the rules of `game`.
///
/// Where a longer line doesn't win, a side's own mark just beyond the window counts too. So the windows then
/// come four times: with none of those, with one before, with one after, and with both.
pub fn of_every_window(game: Big) -> Vec<[Pattern; 2]> {
    let flanks = if game.is_exact() { 0..4 } else { 0..1 };
    flanks.flat_map(|flanks| of_flanked_windows(game, [flanks & 1, flanks >> 1])).collect()
}

fn of_flanked_windows(game: Big, flanks: [usize; 2]) -> impl Iterator<Item = [Pattern; 2]> {
    let mut for_x = vec![Dead; WINDOWS];
    // Another mark gives a higher window, so going downwards finds it ready.
    for window in (0..WINDOWS).rev() {
        let content = |cell: u8| window >> (2 * cell) & 3;
        let is_own = |&cell: &u8| content(cell) == 1;
        let runs =
            [(0..REACH).rev().take_while(is_own).count(), (REACH..2 * REACH).take_while(is_own).count()];
        let flanked = |end: usize| runs[end] + if runs[end] == REACH.into() { flanks[end] } else { 0 };
        let next: [_; 2 * REACH as usize] = std::array::from_fn(|cell| {
            if content(cell as u8) == 0 { for_x[window | 1 << (2 * cell)] } else { Dead }
        });
        for_x[window] =
            if game.wins_with(flanked(0) + 1 + flanked(1)) { Five } else { Pattern::leading_to(&next) };
    }
    let swapped = |window: usize| (window & X_BITS as usize) << 1 | window >> 1 & X_BITS as usize;
    (0..WINDOWS).map(move |window| [for_x[window], for_x[swapped(window)]])
}
