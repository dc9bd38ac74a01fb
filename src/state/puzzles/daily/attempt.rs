//! One try at a daily puzzle.

use engine::{daily::Daily, forced};
use rules::{IllegalMove, Outcome, Place, Round, Rules, Variant};
use serde::{Deserialize, Serialize};

use super::calendar::Day;
use crate::state::{links::query::replay, puzzles::classic::Stage};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Written", try_from = "Written")]
pub struct Quest {
    pub day: Day,
    /// Whether it was opened as the puzzle of the day.
    pub is_current: bool,
    puzzle: Daily,
    round: Round<Variant>,
    /// Kept, as it takes a search.
    stage: Stage,
}

/// The try that a tab last left for another day's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unfinished {
    pub attempt: Option<Quest>,
}

impl Quest {
    pub fn new(day: Day, is_current: bool) -> Self {
        let puzzle = Daily::of(day.0 as usize);
        Self { day, is_current, puzzle, round: puzzle.start, stage: Stage::Solving }
    }

    /// What a tab that holds this try shows `today`, if its address has `asked` for a day.
    /// Yesterday's stays only if the player `is_still_at_it`.
    pub fn resumed(self, asked: Option<Day>, today: Day, is_still_at_it: bool) -> Self {
        let stays = is_still_at_it && self.is_current && self.day.next() == today;
        let day = asked.unwrap_or(if stays { self.day } else { today });
        if day == self.day && (self.is_current || day != today) { self } else { Self::new(day, day == today) }
    }

    /// Whether solving it `today` counts towards a streak.
    pub fn is_on_time(self, today: Day) -> bool {
        self.is_current && today <= self.day.next()
    }

    pub fn puzzle(self) -> Daily {
        self.puzzle
    }

    pub fn round(self) -> Round<Variant> {
        self.round
    }

    pub fn stage(self) -> Stage {
        self.stage
    }

    pub fn is_fresh(self) -> bool {
        self.round == self.puzzle.start
    }

    pub fn moves_left(self) -> usize {
        self.puzzle.moves.saturating_sub((self.round.len() - self.puzzle.start.len()).div_ceil(2))
    }

    /// The solver's move, which only `Stage::Solving` takes.
    pub fn play(self, place: Place) -> Result<Self, IllegalMove> {
        if self.stage == Stage::Solving { self.after(place) } else { Err(IllegalMove::RoundOver) }
    }

    /// With the longest defence, or the refutation, if the computer owes one.
    pub fn answered(self) -> Self {
        let last = self.round.last_move().filter(|_| self.stage == Stage::Waiting);
        let reply = last.and_then(|last| forced::defence(self.round.position(), last, self.moves_left()));
        reply.and_then(|reply| self.after(reply).ok()).unwrap_or(self)
    }

    /// Whether the solver's last move lost the win, even if the answer is still to come.
    pub fn has_gone_wrong(self) -> bool {
        self.answered().stage == Stage::Refuted
    }

    /// Played on to a win.
    pub fn solved(mut self) -> Self {
        let right_move =
            |quest: Self| forced::winning_moves(quest.round.position(), quest.moves_left()).next();
        while let Some(Ok(played)) = right_move(self).map(|place| self.play(place)) {
            self = played.answered();
        }
        self
    }

    fn after(self, place: Place) -> Result<Self, IllegalMove> {
        let next = Self { round: self.round.play(place)?, ..self };
        let (position, solver) = (next.round.position(), self.puzzle.solver());
        let stage = match position.outcome() {
            Some(outcome) if outcome == Outcome::Win(solver) && self.stage == Stage::Solving => Stage::Solved,
            None if position.turn() != solver && self.stage == Stage::Solving => Stage::Waiting,
            None if self.stage == Stage::Waiting && forced::wins_within(position, next.moves_left()) => {
                Stage::Solving
            }
            _ => Stage::Refuted,
        };
        Ok(Self { stage, ..next })
    }
}

/// A try in storage, with both sides' moves since the puzzle's start.
#[derive(Serialize, Deserialize)]
struct Written {
    day: Day,
    current: bool,
    moves: String,
}

impl From<Quest> for Written {
    fn from(quest: Quest) -> Self {
        let moves = quest.round.move_names()[quest.puzzle.start.len()..].join("-");
        Self { day: quest.day, current: quest.is_current, moves }
    }
}

impl TryFrom<Written> for Quest {
    type Error = &'static str;

    fn try_from(Written { day, current, moves }: Written) -> Result<Self, Self::Error> {
        let start = Self::new(day, current);
        replay(start.round.position(), start, &moves, Self::after).map_err(|_| "an impossible try")
    }
}
