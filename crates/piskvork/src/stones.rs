//! The stones that a manager has told of. It may give them in any order, and take any back.

use std::fmt;

use rules::{Big, Grid, Point, Rules};

/// From 0 at the top left.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Crossing {
    pub x: usize,
    pub y: usize,
}

impl From<Point> for Crossing {
    fn from(point: Point) -> Self {
        Self { x: point.column(), y: point.row() }
    }
}

impl fmt::Display for Crossing {
    fn fmt(&self, text: &mut fmt::Formatter) -> fmt::Result {
        write!(text, "{},{}", self.x, self.y)
    }
}

#[derive(Clone)]
pub struct Stones {
    pub size: usize,
    /// Black's, and White's.
    colors: [Vec<Crossing>; 2],
}

impl Stones {
    pub fn new(size: usize) -> Self {
        Self { size, colors: Default::default() }
    }

    /// Gives it the color whose turn it is.
    pub fn play(&mut self, crossing: Crossing) -> Result<(), String> {
        self.put(crossing, self.colors[0].len() > self.colors[1].len())
    }

    pub fn put(&mut self, crossing: Crossing, is_white: bool) -> Result<(), String> {
        if crossing.x.max(crossing.y) >= self.size {
            Err(format!("{crossing} is off the board, which runs from 0 to {}", self.size - 1))
        } else if self.colors.iter().any(|stones| stones.contains(&crossing)) {
            Err(format!("{crossing} already has a stone"))
        } else {
            self.colors[usize::from(is_white)].push(crossing);
            Ok(())
        }
    }

    /// For stones that were put down as if the side to move were Black.
    pub fn with_true_colors(mut self) -> Result<Self, String> {
        match self.colors.each_ref().map(Vec::len) {
            [own, other] if own == other => {}
            [own, other] if own + 1 == other => self.colors.reverse(),
            [own, other] => {
                return Err(format!("with {own} stones against {other}, it cannot be this engine's turn"));
            }
        }
        Ok(self)
    }

    pub fn take_back(&mut self, crossing: Crossing) -> Result<(), String> {
        let color = self.colors.iter_mut().find(|stones| stones.contains(&crossing));
        color.ok_or(format!("{crossing} has no stone"))?.retain(|&other| other != crossing);
        Ok(())
    }

    /// As moves on `board`, by Black and White in turn.
    pub fn moves(&self, board: Big) -> Result<Vec<Point>, String> {
        let [black, white] = &self.colors;
        if !(white.len()..=white.len() + 1).contains(&black.len()) {
            return Err(format!(
                "taking turns cannot lead to {} black stones and {} white",
                black.len(),
                white.len()
            ));
        }
        let in_turn = black.iter().enumerate().flat_map(|(index, stone)| [Some(stone), white.get(index)]);
        Ok(in_turn.flatten().filter_map(|stone| board.point(stone.y, stone.x)).collect())
    }

    /// A position knows only whether its last move has won, and here the order is made up.
    pub fn unfinished(&self, board: Big) -> Result<Big, String> {
        let position = self.moves(board)?.into_iter().fold(board, Big::after);
        let has_won = |point| {
            position.mark_on(point).is_some_and(|mark| position.wins_with(position.longest_line(point, mark)))
        };
        let is_over = position.outcome().is_some() || position.places().any(has_won);
        if is_over { Err("the game is over".into()) } else { Ok(position) }
    }
}
