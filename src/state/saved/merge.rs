//! Adds one set of a player's data to another, and takes it out again.

use rules::Variant;

use super::{
    player_data::{GameData, PlayerData},
    runs::{self, unless_same},
};
use crate::state::history::rounds::History;

/// What a game has only one of, so that two cannot be merged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Round,
    Match,
}

impl Part {
    pub const ALL: [Self; 2] = [Self::Round, Self::Match];

    pub fn id(self) -> &'static str {
        ["round", "match"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Here,
    Incoming,
}

/// A part that both sides have, and that differs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Conflict {
    pub game: Variant,
    pub part: Part,
}

impl GameData {
    /// Whether there is something of `part` that a player would miss.
    fn has(&self, part: Part) -> bool {
        match part {
            Part::Round => self.round.is_some_and(|table| table.is_unfinished()),
            Part::Match => self.contest.is_undecided(),
        }
    }

    /// Whether its `part` is one that has since been played on `here`, or to its end in `history`.
    fn is_outdated(&self, part: Part, here: &Self, history: &History) -> bool {
        match (part, self.round) {
            (Part::Round, Some(table)) if table.id().is_some() && table.is_under_way() => {
                here.round.is_some_and(|own| own.id() == table.id() && own.round().begins_with(table.round()))
                    || history.rounds.iter().any(|past| past.id == table.id())
            }
            (Part::Match, _) if self.contest.id.is_some() => {
                (here.contest.id == self.contest.id && here.contest.rounds_won() > self.contest.rounds_won())
                    || history
                        .rounds
                        .iter()
                        .any(|past| past.contest == self.contest.id && past.match_score.is_some())
            }
            _ => false,
        }
    }

    fn take(&mut self, part: Part, from: &Self) {
        match part {
            Part::Round => self.round = from.round,
            Part::Match => self.contest = from.contest.clone(),
        }
    }

    fn agrees(&self, part: Part, other: &Self) -> bool {
        match part {
            Part::Round => self.round == other.round,
            Part::Match => self.contest == other.contest,
        }
    }
}

impl PlayerData {
    pub fn conflicts(&self, incoming: &Self) -> Vec<Conflict> {
        let of_game = |(game, here): (Variant, GameData)| {
            let incoming = incoming.of(game);
            let is_contested = move |&part: &Part| {
                here.has(part)
                    && incoming.has(part)
                    && !here.agrees(part, &incoming)
                    && !incoming.is_outdated(part, &here, &self.history)
            };
            Part::ALL.into_iter().filter(is_contested).map(move |part| Conflict { game, part })
        };
        self.games().flat_map(of_game).collect()
    }

    /// With all of `incoming` that there is room for. A setting that the player has changed here stays.
    pub fn merged(&self, incoming: &Self, choose: impl Fn(Conflict) -> Side) -> Self {
        let conflicts = self.conflicts(incoming);
        let of_game = |(game, mut merged): (Variant, GameData)| {
            let incoming = incoming.of(game);
            for part in Part::ALL {
                let gives_way = match (Conflict { game, part }) {
                    conflict if conflicts.contains(&conflict) => choose(conflict) == Side::Incoming,
                    _ if incoming.is_outdated(part, &merged, &self.history) => false,
                    _ => incoming.has(part) || merged.agrees(part, &GameData::default()),
                };
                if gives_way {
                    merged.take(part, &incoming);
                }
            }
            let chooser = if merged.chosen_players().is_some() { &merged } else { &incoming };
            let account = merged.account().merged(&incoming.account());
            let (score, results) = runs::merged(
                (&merged.score, &merged.results),
                (&incoming.score, &incoming.results),
                &account.totals,
                &merged.ledger.shared(),
            );
            GameData {
                score,
                results,
                ledger: account.ledger,
                players: chooser.players,
                chose_default: chooser.chose_default,
                ratings: merged.ratings.merged(&incoming.ratings),
                practice: merged.practice.merged(&incoming.practice),
                ..merged
            }
        };
        Self {
            settings: self.settings.merged(incoming.settings),
            look: self.look.merged(&incoming.look),
            person: self
                .person
                .clone()
                .filter(|own| own.name.is_some())
                .or(incoming.person.clone())
                .or(self.person.clone()),
            puzzles: self.puzzles.merged(&incoming.puzzles),
            lessons: self.lessons.merged(&incoming.lessons),
            daily: self.daily.merged(&incoming.daily),
            history: self.history.merged(&incoming.history),
            games: self.games().map(of_game).collect(),
        }
    }

    /// All that `other` doesn't have as it is here.
    pub fn without(&self, other: &Self) -> Self {
        let of_game = |(game, own): (Variant, GameData)| {
            let (other, empty) = (other.of(game), GameData::empty(&own.game));
            let account = own.account().without(&other.account());
            let (score, results) =
                runs::without((&own.score, &own.results), (&other.score, &other.results), &account.totals);
            let mut left = GameData {
                score,
                results,
                ledger: account.ledger,
                players: unless_same(own.players, other.players),
                chose_default: own.chose_default && !other.chose_default,
                ratings: own.ratings.without(&other.ratings),
                practice: own.practice.without(&other.practice),
                ..empty.clone()
            };
            for part in Part::ALL.into_iter().filter(|&part| !own.agrees(part, &other)) {
                left.take(part, &own);
            }
            Some(left).filter(|left| *left != empty)
        };
        Self {
            settings: unless_same(self.settings, other.settings),
            look: unless_same(self.look.clone(), other.look.clone()),
            person: unless_same(self.person.clone(), other.person.clone()),
            puzzles: self.puzzles.without(&other.puzzles),
            lessons: self.lessons.without(&other.lessons),
            daily: self.daily.without(&other.daily),
            history: self.history.without(&other.history),
            games: self.games().filter_map(of_game).collect(),
        }
    }

    /// The parts that a player would miss.
    pub fn parts(&self) -> impl Iterator<Item = (Variant, Part)> {
        self.games().flat_map(|(game, data)| {
            Part::ALL.into_iter().filter(move |&part| data.has(part)).map(move |part| (game, part))
        })
    }

    /// How many rounds are in its scores.
    pub fn rounds_counted(&self) -> u32 {
        self.games().map(|(_, data)| data.account().totals.rounds()).fold(0, u32::saturating_add)
    }

    /// Whether it has anything that a merge can displace.
    pub fn would_be_missed(&self) -> bool {
        !self.history.rounds.is_empty() || self.rounds_counted() > 0 || self.parts().next().is_some()
    }
}
