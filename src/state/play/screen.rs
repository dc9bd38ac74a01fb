//! What a table shows: its round, and each number round it.

use engine::Opponent;
use rules::{Mark, Outcome, Round};

use super::{matches::Match, offer::Offer, players::Players, results::Results, score::Score, table::Table};
use crate::state::conventions::Conventions;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Screen<G: Conventions> {
    pub table: Table<G>,
    /// The match that the round is part of.
    pub contest: Option<Match>,
    /// Whether there is a match to change, in place of one to start.
    pub has_undecided_match: bool,
    pub cards: Cards,
    /// The running tally, and the record.
    pub score: Score,
    pub run: Run,
    /// `None` where the table shows none.
    pub rating: Option<u32>,
    /// Before and after this round, until another has moved it.
    pub rating_change: Option<[u32; 2]>,
    pub offer: Option<Offer>,
    /// Whether this round has earned its opponent's stamp.
    pub has_new_stamp: bool,
    /// Not on the server, nor where nothing is kept. So no stamp or rating is spoken of there.
    pub has_a_record: bool,
    /// By a hint or an undo.
    pub has_just_left_the_record: bool,
}

/// How the computer's face looks. It goes by nothing that the board doesn't show, so it is no hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Calm,
    Thinking,
    Pleased,
    Beaten,
}

impl Mood {
    pub fn at(table: &Table<impl Conventions>) -> Self {
        match table.round().outcome() {
            Some(Outcome::Win(winner)) if table.players().computer() == Some(winner) => Self::Pleased,
            Some(Outcome::Win(_)) => Self::Beaten,
            _ if table.awaited().is_some() => Self::Thinking,
            _ => Self::Calm,
        }
    }

    pub fn id(self) -> &'static str {
        ["calm", "thinking", "pleased", "beaten"][self as usize]
    }
}

/// What the row of tools offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tools {
    /// Undo and Hint.
    Playing,
    /// Review takes Hint's place.
    Over,
    /// The last round's review has Undo's place, for as long as there is nothing to undo.
    AfterARound,
}

impl<G: Conventions> Screen<G> {
    /// The round, once a person has lost it.
    pub fn lost_round(&self) -> Option<Round<G>> {
        let Some(Outcome::Win(winner)) = self.table.round().outcome() else { return None };
        (self.table.players().computer() != Some(!winner)).then(|| self.table.round())
    }

    pub fn tools(&self) -> Tools {
        match self.table {
            table if table.is_over() => Tools::Over,
            table if table.under_review().is_some() && !table.is_unfinished() => Tools::AfterARound,
            _ => Tools::Playing,
        }
    }
}

/// How it stands between those who are at the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cards {
    /// Of whoever plays X now, and of whoever plays O.
    wins: [u32; 2],
    /// A match counts none.
    pub draws: Option<u32>,
}

impl Cards {
    pub fn of(players: Players, contest: Option<&Match>, results: &Results) -> Self {
        let [x, draws, o] = match (contest, players.computer()) {
            (Some(contest), _) => {
                return Self { wins: Mark::BOTH.map(|mark| contest.wins(mark)), draws: None };
            }
            (_, None) => results.between_two(),
            (_, Some(computer)) => {
                let [yours, draws, its] = results.against(players.opponent.id()).all_counts();
                if computer == Mark::O { [yours, draws, its] } else { [its, draws, yours] }
            }
        };
        Self { wins: [x, o], draws: Some(draws) }
    }

    pub fn wins(self, mark: Mark) -> u32 {
        self.wins[usize::from(mark == Mark::O)]
    }

    pub fn are_blank(self) -> bool {
        self.wins == [0; 2] && self.draws.unwrap_or(0) == 0
    }
}

/// Of wins against the computer; or of rounds without a loss to Perfect, whom nobody beats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub is_unbeaten: bool,
    pub length: u32,
    pub best: u32,
}

impl Run {
    pub fn of(players: Players, score: &Score, results: &Results) -> Self {
        if players.opponent != Opponent::Perfect {
            return Self { is_unbeaten: false, length: score.record.streak, best: score.record.best_streak };
        }
        let perfect = results.against(Opponent::Perfect.id());
        Self { is_unbeaten: true, length: perfect.unbeaten, best: perfect.best_unbeaten }
    }
}
