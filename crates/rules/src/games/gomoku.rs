//! Gomoku: exactly five stones in a line win, on 15×15. Its Swap2 opening decides who has which color.

use crate::{
    contract::{Grid, IllegalMove, Outcome, Rules},
    games::big::{Big, Point},
    mark::Mark,
    piece::Piece,
    shape::Shape,
    terms::{Opening, Terms},
};

const SIDE: usize = Shape::LARGEST;
/// Among the `stones`.
const BLACK: Mark = Mark::X;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Stone(Point),
    TakeBlack,
    TakeWhite,
}

/// Where a Swap2 opening stands, while the colors are open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Swap {
    /// The opener places the stone of this number, of three.
    Offer(usize),
    /// The other player takes a color, or places a fourth stone.
    Answer,
    /// And then a fifth.
    Counter,
    /// The opener takes a color.
    LastWord,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gomoku {
    stones: Big,
    opening: Opening,
    opener: Mark,
    /// Who has Black, and how many stones there were when that was settled.
    settled: Option<(Mark, u8)>,
}

impl Default for Gomoku {
    fn default() -> Self {
        Self::new(Opening::Free)
    }
}

impl Gomoku {
    pub fn new(opening: Opening) -> Self {
        let settled = (opening == Opening::Free).then_some((Mark::X, 0));
        Self { stones: Big::exact(), opening, opener: Mark::X, settled }
    }

    /// By color alone: the black ones are X, whoever has them.
    pub fn stones(self) -> Big {
        self.stones
    }

    pub fn opening(self) -> Opening {
        self.opening
    }

    pub fn swap(self) -> Option<Swap> {
        self.settled.is_none().then(|| match self.stones.played() {
            placed @ ..3 => Swap::Offer(placed + 1),
            3 => Swap::Answer,
            4 => Swap::Counter,
            _ => Swap::LastWord,
        })
    }

    /// `None` while the colors are open.
    pub fn stones_since_the_choice(self) -> Option<usize> {
        self.settled.map(|(_, then)| self.stones.played() - usize::from(then))
    }

    /// The player who has the color that is `stone` among the `stones`. Until a choice, Black counts as the opener's.
    fn owner(self, stone: Mark) -> Mark {
        let black = self.settled.map_or(self.opener, |(black, _)| black);
        if stone == BLACK { black } else { !black }
    }
}

fn color(stone: Mark) -> Piece {
    if stone == BLACK { Piece::Black } else { Piece::White }
}

impl Act {
    pub fn point(self) -> Option<Point> {
        if let Self::Stone(point) = self { Some(point) } else { None }
    }
}

impl Rules for Gomoku {
    type Board = Self;

    fn id(self) -> &'static str {
        "gomoku"
    }

    fn restarted(self, opener: Mark) -> Self {
        let start = Self::new(self.opening);
        Self { opener, settled: start.settled.map(|_| (opener, 0)), ..start }
    }

    fn board(self) -> Self {
        self
    }

    fn turn(self) -> Mark {
        match self.swap() {
            None => self.owner(self.stones.turn()),
            Some(Swap::Offer(_) | Swap::LastWord) => self.opener,
            Some(Swap::Answer | Swap::Counter) => !self.opener,
        }
    }

    fn outcome(self) -> Option<Outcome> {
        match self.stones.outcome() {
            Some(Outcome::Win(stone)) => Some(Outcome::Win(self.owner(stone))),
            other => other,
        }
    }

    fn after(self, act: Act) -> Self {
        let black = match act {
            Act::Stone(point) => return Self { stones: self.stones.after(point), ..self },
            Act::TakeBlack => self.turn(),
            Act::TakeWhite => !self.turn(),
        };
        Self { settled: Some((black, self.stones.played() as u8)), ..self }
    }

    fn check(self, act: Act) -> Result<(), IllegalMove> {
        match (act, self.swap()) {
            _ if self.outcome().is_some() => Err(IllegalMove::RoundOver),
            (Act::Stone(_), Some(Swap::LastWord)) => Err(IllegalMove::MustChoose),
            (Act::Stone(_), _) => self.mark_on(act).map_or(Ok(()), |mark| Err(IllegalMove::Taken(mark))),
            (_, Some(Swap::Answer | Swap::LastWord)) => Ok(()),
            _ => Err(IllegalMove::NoChoice),
        }
    }

    fn legal_moves(self) -> impl Iterator<Item = Act> {
        self.moves().filter(move |&act| self.check(act).is_ok())
    }

    fn piece_of(self, mark: Mark) -> Piece {
        match self.settled {
            Some((black, _)) => color(if mark == black { BLACK } else { !BLACK }),
            None => Piece::Either,
        }
    }

    fn move_number(self, count: usize) -> usize {
        let follows_a_choice =
            |(_, stones): (Mark, u8)| self.opening == Opening::Swap2 && count > stones.into();
        count - usize::from(self.settled.is_some_and(follows_a_choice))
    }

    fn terms(self) -> Option<Terms> {
        Some(Terms::Opening(self.opening))
    }

    fn on_terms(self, terms: Terms) -> Self {
        if let Terms::Opening(opening) = terms { Self::new(opening) } else { self }
    }

    fn big_board(self) -> Option<Big> {
        Some(self.stones)
    }
}

const CHOICES: [(Act, &str); 2] = [(Act::TakeBlack, "black"), (Act::TakeWhite, "white")];

impl Grid for Gomoku {
    type Place = Act;

    fn columns(self) -> usize {
        SIDE
    }

    fn choice_count(self) -> usize {
        CHOICES.len()
    }

    fn place_at(self, index: usize) -> Act {
        let index = index % (SIDE * SIDE + CHOICES.len());
        index
            .checked_sub(SIDE * SIDE)
            .map_or(Act::Stone(self.stones.place_at(index)), |choice| CHOICES[choice].0)
    }

    fn index_of(self, act: Act) -> usize {
        match act {
            Act::Stone(point) => self.stones.index_of(point),
            Act::TakeBlack => SIDE * SIDE,
            Act::TakeWhite => SIDE * SIDE + 1,
        }
    }

    fn mark_on(self, act: Act) -> Option<Mark> {
        self.stones.mark_on(act.point()?).map(|stone| self.owner(stone))
    }

    fn piece_on(self, act: Act) -> Option<Piece> {
        self.stones.mark_on(act.point()?).map(color)
    }

    fn lines(self) -> Vec<Vec<Act>> {
        self.stones.lines().into_iter().map(|line| line.into_iter().map(Act::Stone).collect()).collect()
    }

    /// Its players count the rows from the bottom.
    fn move_name(self, act: Act) -> String {
        match act.point() {
            Some(point) => String::from(point.column_letter()) + &(SIDE - point.row()).to_string(),
            None => CHOICES[self.index_of(act) - SIDE * SIDE].1.into(),
        }
    }

    fn place_named(self, name: &str) -> Option<Act> {
        let choice = CHOICES.into_iter().find(|&(_, own)| own == name).map(|(act, _)| act);
        choice.or_else(|| {
            let mirrored = self.stones.place_named(name)?;
            self.stones.point(SIDE - 1 - mirrored.row(), mirrored.column()).map(Act::Stone)
        })
    }

    fn name_length(self, text: &str) -> usize {
        let choice = CHOICES.into_iter().find(|(_, name)| text.starts_with(name));
        choice.map_or_else(|| self.stones.name_length(text), |(_, name)| name.len())
    }
}
