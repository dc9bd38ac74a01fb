//! A position that keeps its patterns, threats and score up to date as marks are added.

use std::sync::OnceLock;

use rules::{Big, Grid, Mark, Rules};

use super::{
    cells::{CELLS, Cell, Cells, SPAN},
    crossing::{Merit, THREATS, Threat},
    pattern::{self, Pattern, REACH, WINDOWS, X_BITS},
    score::{LARGEST_ESTIMATE, Score},
    weights::{self, NEARNESS, OFFSETS, STANDING, WEIGHTS},
};

/// The learned tables that every board reads.
pub struct Lore {
    merits: Vec<Merit>,
    weights: Vec<i16>,
}

impl Lore {
    pub fn new(weights: &[u8]) -> Self {
        let weights = crate::weights::read(weights, WEIGHTS);
        Self { merits: Merit::of_every_crossing(&weights), weights }
    }
}

/// For four in a row, for five, and for exactly five. Each is worked out when it is first needed.
fn patterns(game: Big) -> &'static [[Pattern; 2]] {
    static PATTERNS: [OnceLock<Vec<[Pattern; 2]>>; 3] = [const { OnceLock::new() }; 3];
    PATTERNS[game.shape().line() - 4 + usize::from(game.is_exact())]
        .get_or_init(|| pattern::of_every_window(game))
}

/// Small enough that copying it beats taking a move back.
#[derive(Clone)]
pub struct Board<'a> {
    patterns: &'a [[Pattern; 2]],
    /// Whether a longer line does not win.
    is_exact: bool,
    merits: &'a [Merit],
    weights: &'a [i16],
    /// The other side's last move, and then this side's.
    pub recent: [Cell; 2],
    /// Each direction's lines, with two bits for a cell as in a window.
    lines: [[u32; SPAN as usize]; 4],
    /// For X and for O. All dead on a cell that is not empty.
    crossings: [[u16; 2]; CELLS],
    threats: [[Cells; THREATS]; 2],
    /// Each side's sum of `Merit::worth`.
    worth: [[i32; 2]; 2],
    pub empty: Cells,
    pub turn: Mark,
    /// Stands for the shape, the marks and the turn.
    pub key: u64,
}

/// The finalizer of SplitMix64, which spreads any number over all the bits.
pub fn scrambled(number: u64) -> u64 {
    let number = (number ^ number >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let number = (number ^ number >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    number ^ number >> 31
}

const TURN_KEY: u64 = 0x9e37_79b9_7f4a_7c15;

impl<'a> Board<'a> {
    pub fn new(position: Big, lore: &'a Lore) -> Self {
        let (size, line) = (position.shape().size(), position.shape().line());
        let mut board = Self {
            patterns: patterns(position),
            is_exact: position.is_exact(),
            merits: &lore.merits,
            weights: &lore.weights,
            recent: [Cell::NOWHERE; 2],
            lines: [[u32::MAX; SPAN as usize]; 4],
            crossings: [[0; 2]; CELLS],
            threats: Default::default(),
            worth: Default::default(),
            empty: Cells::default(),
            turn: position.turn(),
            key: scrambled((size << 24 | line << 16 | usize::from(position.is_exact()) << 20) as u64)
                ^ (TURN_KEY * position.turn() as u64),
        };
        for cell in position.places().map(Cell::of) {
            board.empty.toggle(cell);
            for direction in 0..4 {
                let (line, along) = cell.on_line(direction);
                board.lines[direction][line] &= !(3 << (2 * along));
            }
        }
        for cell in board.empty {
            for direction in 0..4 {
                let (line, along) = cell.on_line(direction);
                board.read_line(cell, direction, board.lines[direction][line], along);
            }
        }
        for cell in board.empty {
            if let Some(mark) = position.mark_on(cell.point(position)) {
                board.put(cell, mark);
            }
        }
        board
    }

    #[inline(always)]
    pub fn after(&self, cell: Cell) -> Self {
        let mut next = self.clone();
        next.play(cell);
        next
    }

    pub fn play(&mut self, cell: Cell) {
        self.put(cell, self.turn);
        self.pass(cell);
    }

    /// Hands the turn over, after a move on `cell` or `NOWHERE`.
    pub fn pass(&mut self, cell: Cell) {
        self.recent = [cell, self.recent[0]];
        self.turn = !self.turn;
        self.key ^= TURN_KEY;
    }

    /// The cells on which `mark` would make `threat`.
    pub fn cells(&self, mark: Mark, threat: Threat) -> Cells {
        self.threats[mark as usize][threat as usize]
    }

    pub fn has(&self, mark: Mark, threat: Threat) -> bool {
        !self.cells(mark, threat).is_empty()
    }

    /// No other move is ever better than one of these. They are the cells that some possible line needs, unless
    /// a mark can spoil its owner's line by making it too long, as then an idle move may be the best.
    pub fn live_cells(&self) -> Cells {
        let needed = self.cells(Mark::X, Threat::Alive) | self.cells(Mark::O, Threat::Alive);
        if self.is_exact && !needed.is_empty() { self.empty } else { needed }
    }

    /// Whether the side to move would make an open three on `cell`, or more.
    pub fn threatens_on(&self, cell: Cell) -> bool {
        let crossing = self.crossing(cell, self.turn);
        (0..4).any(|direction| crossing >> (4 * direction) & 15 >= Pattern::OpenThree as u16)
    }

    pub fn near_cells(&self) -> Cells {
        self.cells(Mark::X, Threat::Near) | self.cells(Mark::O, Threat::Near)
    }

    /// Against the other side's double four, any move but these loses in two.
    pub fn defences(&self) -> Cells {
        self.cells(!self.turn, Threat::Four) | self.cells(self.turn, Threat::Four)
    }

    /// How promising `cell` looks to the side to move, as an attack.
    pub fn attack(&self, cell: Cell) -> i32 {
        self.merit(cell, self.turn).appeal[0].into()
    }

    /// The same, as an attack and a block together.
    pub fn appeal(&self, cell: Cell) -> i32 {
        let [theirs, own] = self.nearness(cell).map(|index| i32::from(self.weights[index]));
        self.attack(cell) + i32::from(self.merit(cell, !self.turn).appeal[1]) + theirs + own
    }

    /// The weights for a cell's offset from each recent move.
    #[inline(always)]
    pub fn nearness(&self, cell: Cell) -> [usize; 2] {
        [
            NEARNESS + weights::offset(cell, self.recent[0]),
            NEARNESS + OFFSETS + weights::offset(cell, self.recent[1]),
        ]
    }

    /// The weight for the threats that each side has at hand.
    pub fn standing(&self) -> usize {
        let kinds = [Threat::DoubleFour, Threat::Four, Threat::FourAndMore, Threat::ThreeAndMore];
        let of = |mark| kinds.iter().fold(0, |bits, &threat| bits << 1 | usize::from(self.has(mark, threat)));
        STANDING + (of(self.turn) << 4 | of(!self.turn))
    }

    /// For the side to move, without looking ahead.
    pub fn estimate(&self) -> Score {
        let lead = self.worth[self.turn as usize][0] - self.worth[!self.turn as usize][1];
        ((lead + i32::from(self.weights[self.standing()])) / weights::PER_POINT)
            .clamp(-LARGEST_ESTIMATE, LARGEST_ESTIMATE)
    }

    pub fn merit(&self, cell: Cell, mark: Mark) -> &Merit {
        &self.merits[usize::from(self.crossing(cell, mark))]
    }

    #[inline(always)]
    pub fn crossing(&self, cell: Cell, mark: Mark) -> u16 {
        self.crossings[cell.index()][mark as usize]
    }

    fn put(&mut self, cell: Cell, mark: Mark) {
        self.empty.toggle(cell);
        self.key ^= scrambled((1 + 2 * cell.index() + mark as usize) as u64);
        self.set_crossings(cell, [0; 2]);
        let reach = u32::from(REACH) + u32::from(self.is_exact);
        let in_reach = (X_BITS >> (30 - 4 * reach)).rotate_right(2 * reach);
        for direction in 0..4 {
            let (line, along) = cell.on_line(direction);
            self.lines[direction][line] |= 1 << (2 * along + mark as u8);
            let around = self.lines[direction][line].rotate_right(2 * u32::from(along));
            let mut empty = !(around | around >> 1) & in_reach;
            while empty != 0 {
                let steps = empty.trailing_zeros() as u8 / 2;
                self.read_line(cell.moved(direction, steps), direction, around, steps);
                empty &= empty - 1;
            }
        }
    }

    /// Looks up the patterns of `cell`, which is `along` cells into `line`.
    #[inline(always)]
    fn read_line(&mut self, cell: Cell, direction: usize, line: u32, along: u8) {
        let from_reach = line.rotate_right(2 * u32::from(along + SPAN - REACH));
        let window = (from_reach & 0xff | from_reach >> 2 & 0xff00) as usize;
        let flanked = |side: usize| {
            let is_own = |bits: u32| usize::from(bits & 3 == 1 << side);
            self.patterns[window + WINDOWS * (is_own(from_reach >> 30) | is_own(from_reach >> 18) << 1)][side]
        };
        let patterns = if self.is_exact { [flanked(0), flanked(1)] } else { self.patterns[window] };
        let (old, shift) = (self.crossings[cell.index()], 4 * direction);
        let crossing = |side: usize| old[side] & !(15 << shift) | (patterns[side] as u16) << shift;
        self.set_crossings(cell, [crossing(0), crossing(1)]);
    }

    #[inline(always)]
    fn set_crossings(&mut self, cell: Cell, crossings: [u16; 2]) {
        for (side, crossing) in crossings.into_iter().enumerate() {
            let old = std::mem::replace(&mut self.crossings[cell.index()][side], crossing);
            let (old, new) = (&self.merits[usize::from(old)], &self.merits[usize::from(crossing)]);
            for role in 0..2 {
                self.worth[side][role] += i32::from(new.worth[role] - old.worth[role]);
            }
            let mut changed = old.threats ^ new.threats;
            while changed != 0 {
                self.threats[side][changed.trailing_zeros() as usize].toggle(cell);
                changed &= changed - 1;
            }
        }
    }
}
