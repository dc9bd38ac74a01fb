//! Adds one set of a player's data to another, and takes it out again.

use rules::Variant;

use super::player_data::{GameData, PlayerData};
use crate::state::history::rounds::ONLINE_RIVAL;

/// What a game has only one of, so that two cannot be merged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Score,
    OnlineScore,
    Round,
    Match,
}

impl Part {
    pub const ALL: [Self; 4] = [Self::Score, Self::OnlineScore, Self::Round, Self::Match];

    pub fn id(self) -> &'static str {
        ["score", "online-score", "round", "match"][self as usize]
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
    /// The larger count, or the later round.
    pub ahead: Side,
}

impl GameData {
    /// `None` unless there is something of `part` that a player would miss. More is larger, or later.
    pub fn weight(&self, part: Part) -> Option<(u32, u64)> {
        let rounds = |counts: [u32; 3]| counts.map(u64::from).iter().sum();
        let any = |counts| Some((0, rounds(counts))).filter(|_| counts != [0; 3]);
        match part {
            Part::Score => any([self.score.x, self.score.o, self.score.draws]),
            Part::OnlineScore => any(self.results.against(ONLINE_RIVAL).counts()),
            Part::Round => {
                let table = self.round?;
                Some((table.changed_at().unwrap_or(0), table.unfinished_round()?.len() as u64))
            }
            Part::Match => self.contest.is_undecided().then(|| (0, self.contest.rounds_won())),
        }
    }

    fn take(&mut self, part: Part, from: &Self) {
        match part {
            Part::Score => {
                self.score = from.score;
                self.results.take(&from.results, |rival| rival != ONLINE_RIVAL);
            }
            Part::OnlineScore => self.results.take(&from.results, |rival| rival == ONLINE_RIVAL),
            Part::Round => self.round = from.round,
            Part::Match => self.contest = from.contest.clone(),
        }
    }

    fn agrees(&self, part: Part, other: &Self) -> bool {
        let mut taken = self.clone();
        taken.take(part, other);
        taken == *self
    }
}

impl PlayerData {
    pub fn conflicts(&self, incoming: &Self) -> Vec<Conflict> {
        let of_game = |(game, here): (Variant, GameData)| {
            let incoming = incoming.of(game);
            Part::ALL.into_iter().filter_map(move |part| {
                let ahead =
                    if here.weight(part)? < incoming.weight(part)? { Side::Incoming } else { Side::Here };
                (!here.agrees(part, &incoming)).then_some(Conflict { game, part, ahead })
            })
        };
        self.games().flat_map(of_game).collect()
    }

    /// With all of `incoming` that there is room for. A setting that the player has changed here stays.
    pub fn merged(&self, incoming: &Self, choose: impl Fn(Conflict) -> Side) -> Self {
        let conflicts = self.conflicts(incoming);
        let of_game = |(game, mut merged): (Variant, GameData)| {
            let incoming = incoming.of(game);
            for part in Part::ALL {
                let gives_way = match conflicts.iter().find(|found| (found.game, found.part) == (game, part))
                {
                    Some(&conflict) => choose(conflict) == Side::Incoming,
                    None => incoming.weight(part).is_some() || merged.agrees(part, &GameData::default()),
                };
                if gives_way {
                    merged.take(part, &incoming);
                }
            }
            let chooser = if merged.chosen_players().is_some() { &merged } else { &incoming };
            GameData {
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
            daily: self.daily.merged(&incoming.daily),
            history: self.history.merged(&incoming.history),
            games: self.games().map(of_game).collect(),
        }
    }

    /// All that `other` doesn't have as it is here.
    pub fn without(&self, other: &Self) -> Self {
        fn unless_same<T: Default + PartialEq>(own: T, other: T) -> T {
            if own == other { T::default() } else { own }
        }
        let of_game = |(game, own): (Variant, GameData)| {
            let (other, empty) = (other.of(game), GameData::empty(&own.game));
            let mut left = GameData {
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
            daily: self.daily.without(&other.daily),
            history: self.history.without(&other.history),
            games: self.games().filter_map(of_game).collect(),
        }
    }

    /// The parts that a player would miss.
    pub fn parts(&self) -> impl Iterator<Item = (Variant, Part)> {
        self.games().flat_map(|(game, data)| {
            Part::ALL
                .into_iter()
                .filter(move |&part| data.weight(part).is_some())
                .map(move |part| (game, part))
        })
    }

    /// Whether it has anything that a merge can displace.
    pub fn would_be_missed(&self) -> bool {
        !self.history.rounds.is_empty() || self.parts().next().is_some()
    }
}
