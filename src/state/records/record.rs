//! What a record says, whatever its form, and what our rules make of that.

use std::cell::Cell;

use rules::{Big, Grid, IllegalMove, Mark, Outcome, Place, Round, Rules, Shape, Variant};

use crate::state::links::{
    fields::{Field, round_fields, to_query},
    query::{BadLink, Query, replay},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadRecord {
    TooLarge,
    Unopened,
    NoMoves,
    /// A link to a position, without the moves that led to it.
    OnlyAPosition,
    OtherGame,
    Damaged,
    TooManyVariations,
    /// Marks are put on or taken off after so many moves.
    SetUpMidway(usize),
    /// Taking turns could not have led to the position that it sets up.
    UnevenSetup,
    /// As it was written.
    NoSuchBoard(String),
    /// The move of this number is by the side that made the one before, or is a pass.
    OutOfTurn(usize),
    /// A move of this game, or another part of a link.
    Fault(Box<Variant>, BadLink),
}

/// How a record's result differs from ours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difference {
    XWon,
    OWon,
    Drawn,
    /// After a swap, a result names a player and not a mark.
    SomeoneWon,
    /// It goes on after six in a row.
    Longer,
}

impl Difference {
    const ALL: [Self; 5] = [Self::XWon, Self::OWon, Self::Drawn, Self::SomeoneWon, Self::Longer];

    pub fn id(self) -> &'static str {
        ["x", "o", "draw", "win", "longer"][self as usize]
    }

    pub fn from_query(query: Query<'_>) -> Option<Self> {
        Some(Self::ALL[query.one_of("recorded", Self::ALL.map(Self::id).into()).ok()??])
    }
}

/// What else a player should know of a record that has been opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    /// Only the first was read.
    MoreGames,
    OtherRules,
}

impl Remark {
    /// By how their names begin, and whether they are ours where only exactly five win, or ours where more do too.
    /// In Gomocup's files, "standard" is exactly five.
    const RULES: [(&str, Option<bool>); 5] = [
        ("renju", None),
        ("caro", None),
        ("standard", Some(true)),
        ("exact", Some(true)),
        ("free", Some(false)),
    ];

    pub fn field(self) -> Field {
        let (key, value) = [("games", "more"), ("rules", "other")][self as usize];
        (key, value.into())
    }

    pub fn of_rules(name: &str, game: Variant) -> Option<Self> {
        let name = name.trim().to_ascii_lowercase();
        let (_, is_exact) = Self::RULES.into_iter().find(|(own, _)| name.starts_with(own))?;
        (is_exact != Some(game.big_board().is_some_and(Big::is_exact))).then_some(Self::OtherRules)
    }

    pub fn from_query(query: Query<'_>) -> impl Iterator<Item = Self> {
        [Self::MoreGames, Self::OtherRules].into_iter().filter(move |remark| query.has(remark.field().0))
    }
}

#[derive(Clone)]
pub struct Record {
    pub game: Variant,
    pub opener: Mark,
    /// By our names, as in a link.
    pub moves: String,
    /// Each as it was written, where that is not by our name.
    pub written: Vec<String>,
    pub result: Option<Outcome>,
    /// Whether the `result` has X for Black and O for White, whoever had them.
    pub is_result_by_color: bool,
    /// One that is not among the `moves`, as our game has none.
    pub has_a_swap: bool,
    /// What its analysis is to be told, beside the round.
    pub extras: Vec<Field>,
    pub remarks: Vec<Remark>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub round: Round<Variant>,
    pub difference: Option<Difference>,
    pub extras: Vec<Field>,
    pub remarks: Vec<Remark>,
}

impl Record {
    pub fn new(game: Variant) -> Self {
        Self {
            game,
            opener: Mark::X,
            moves: String::new(),
            written: Vec::new(),
            result: None,
            is_result_by_color: false,
            has_a_swap: false,
            extras: Vec::new(),
            remarks: Vec::new(),
        }
    }

    /// On a big board whose sides were written so: that of the `page`, if it is such a one. `line` is five unless it is given.
    pub fn on_board(
        [columns, rows]: [&str; 2],
        line: Option<usize>,
        page: Variant,
    ) -> Result<Self, BadRecord> {
        let size = columns.trim().parse().ok().filter(|_| columns.trim() == rows.trim());
        let shape = size.and_then(|size: usize| Shape::new(size, Some(line.unwrap_or(size.min(5)))));
        let written =
            || [columns, rows].map(|side| side.trim().chars().take(8).collect::<String>()).join("×");
        let shape = shape.ok_or_else(|| BadRecord::NoSuchBoard(written()))?;
        Ok(Self::new(if page.big_board().is_some_and(|own| own.shape() == shape) {
            page
        } else {
            Big::new(shape).into()
        }))
    }

    /// Adds the move to a row and a column, which count from 0 at the top left. `None` is off any board.
    pub fn push(&mut self, written: &str, point: Option<(usize, usize)>) {
        let side = self.game.columns();
        let place = point
            .filter(|&(row, column)| row.max(column) < side)
            .map(|(row, column)| self.game.place_at(row * side + column));
        self.moves += &place.map_or_else(|| "?".into(), |place| self.game.move_name(place));
        self.moves.push(' ');
        self.written.push(written.chars().take(12).collect());
    }

    pub fn push_choice(&mut self, name: &str) {
        let is_one = self.game.place_named(name).is_some_and(|place| self.game.is_choice(place));
        self.moves.extend([if is_one { name } else { "?" }, " "]);
        self.written.push(name.chars().take(12).collect());
    }

    pub fn judge(self) -> Result<Reading, BadRecord> {
        let goes_on = Cell::new(false);
        let play = |round: Round<Variant>, place: Place| match round.play(place) {
            Err(IllegalMove::RoundOver) if has_overline(round.position()) => {
                goes_on.set(true);
                Ok(round)
            }
            played => played,
        };
        let round = replay(self.game, Round::of(self.game, self.opener), &self.moves, play)
            .map_err(|fault| self.as_written(fault))?;
        let result = match self.result {
            Some(Outcome::Win(winner))
                if self.is_result_by_color && round.position().black() == Some(Mark::O) =>
            {
                Some(Outcome::Win(!winner))
            }
            result => result,
        };
        let difference = match (result, round.outcome()) {
            _ if round.is_empty() => return Err(BadRecord::NoMoves),
            _ if goes_on.get() => Some(Difference::Longer),
            (theirs, ours) if theirs == ours => None,
            (None, _) => None,
            (Some(Outcome::Draw), _) => Some(Difference::Drawn),
            (_, Some(Outcome::Win(_))) if self.has_a_swap => None,
            _ if self.has_a_swap => Some(Difference::SomeoneWon),
            (Some(Outcome::Win(Mark::X)), _) => Some(Difference::XWon),
            (Some(Outcome::Win(Mark::O)), _) => Some(Difference::OWon),
        };
        Ok(Reading { round, difference, extras: self.extras, remarks: self.remarks })
    }

    fn as_written(&self, mut fault: BadLink) -> BadRecord {
        if let BadLink::NotAMove { number, name, .. } | BadLink::Illegal { number, name, .. } = &mut fault
            && let Some(written) = self.written.get(*number - 1)
        {
            name.clone_from(written);
        }
        BadRecord::Fault(self.game.into(), fault)
    }
}

/// Elsewhere such a line may not win.
fn has_overline(position: Variant) -> bool {
    position
        .big_board()
        .is_some_and(|board| board.lines().iter().all(|line| line.len() > board.shape().line()))
}

impl Reading {
    /// That of its analysis. Where there is something to be said of the record, the page stays at the end, to say it.
    pub fn query(&self) -> String {
        let difference = self.difference.map(|difference| ("recorded", difference.id().into()));
        let told: Vec<_> =
            difference.into_iter().chain(self.remarks.iter().map(|remark| remark.field())).collect();
        let at = (!told.is_empty()).then(|| ("at", self.round.len().to_string()));
        to_query(&[round_fields(self.round), self.extras.clone(), Vec::from_iter(at), told].concat())
    }
}
