//! A finger on a board whose cells are too small to hit for sure: it drags a ghost piece, which it plays only by a second tap.

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drag {
    /// For each cell, whether it can be played.
    open: Vec<bool>,
    /// Where the finger has taken the ghost, once it has been over an open cell.
    pub ghost: Option<usize>,
    /// Whether it came down on the ghost, and has not moved it.
    is_second_tap: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lifted {
    Play(usize),
    /// The ghost stays where it is, to be confirmed.
    Aimed,
    /// It met no open cell, so it is an ordinary tap.
    Missed,
}

impl Drag {
    /// The finger comes down on `cell`, while any earlier ghost is on `selected`.
    pub fn begin(open: Vec<bool>, selected: Option<usize>, cell: usize) -> Self {
        let mut drag = Self { open, ghost: None, is_second_tap: false };
        drag.go_to(cell);
        Self { is_second_tap: selected == Some(cell), ..drag }
    }

    /// Over a cell that can't be played, the ghost waits.
    pub fn go_to(&mut self, cell: usize) {
        if self.open.get(cell) == Some(&true) && self.ghost != Some(cell) {
            (self.ghost, self.is_second_tap) = (Some(cell), false);
        }
    }

    pub fn lift(self) -> Lifted {
        match self.ghost {
            Some(cell) if self.is_second_tap => Lifted::Play(cell),
            Some(_) => Lifted::Aimed,
            None => Lifted::Missed,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_tap_on_the_ghost_that_leaves_it_there_plays() {
        for (selected, path, ghost, lifted) in [
            (None, &[0][..], Some(0), Lifted::Aimed),
            (Some(0), &[0, 0], Some(0), Lifted::Play(0)),
            (Some(0), &[2], Some(2), Lifted::Aimed),
            (Some(0), &[0, 2, 0], Some(0), Lifted::Aimed),
            (None, &[0, 1], Some(0), Lifted::Aimed),
            (None, &[1, 2], Some(2), Lifted::Aimed),
            (Some(0), &[1], None, Lifted::Missed),
        ] {
            let mut drag = Drag::begin(vec![true, false, true], selected, path[0]);
            path[1..].iter().for_each(|&cell| drag.go_to(cell));
            assert_eq!((drag.ghost, drag.lift()), (ghost, lifted), "{path:?}");
        }
    }
}
