//! Reads a round from a URL's query, however it was typed or pasted.

use std::ops::RangeInclusive;

use engine::Opponent;
use rules::{Grid, IllegalMove, Mark, Opening, Round, Rules, Shape, Terms};

use super::fields::OffBoard;
use super::pasted;
use crate::state::{
    conventions::Conventions,
    play::players::{MATCHED, Mode, Players},
};

/// Characters in any value but a list of moves.
const LONGEST_VALUE: usize = 64;
/// The characters of a wrong move's name that are worth repeating.
const LONGEST_NAME: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadLink {
    TooLong {
        key: &'static str,
        most: usize,
    },
    NotAMove {
        number: usize,
        name: String,
        /// Those of the board.
        columns: usize,
    },
    Illegal {
        number: usize,
        name: String,
        why: IllegalMove,
    },
    NotOneOf {
        key: &'static str,
        spellings: Vec<&'static str>,
    },
    OutOfRange {
        key: &'static str,
        allowed: RangeInclusive<usize>,
    },
}

/// The part of a URL after the `?`.
#[derive(Clone, Copy)]
pub struct Query<'a>(pub &'a str);

impl Query<'_> {
    /// Whether the query says anything about a round; tracking tags and the like don't.
    pub fn names_a_round(self) -> bool {
        ["moves", "first", "vs", "you"].into_iter().any(|key| self.has(key))
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn has_any_of_our_keys(self) -> bool {
        pasted::has_any_key(self.0)
    }

    pub fn has(self, key: &str) -> bool {
        pasted::value(self.0, key).is_some()
    }

    /// Whether the query chooses terms for `game`.
    pub fn names_terms(self, game: impl Conventions) -> bool {
        match game.terms() {
            Some(Terms::Board(_)) => self.has("size") || self.has("line"),
            Some(Terms::Opening(_)) => self.has("opening"),
            None => false,
        }
    }

    /// The round of `game` whose moves are under `key`.
    pub fn round<G: Conventions>(self, game: G, key: &'static str) -> Result<Round<G>, BadLink> {
        let (mut game, moves) = (self.on_its_terms(game)?, self.moves::<G>(key)?);
        // Only Swap2 has a choice, so a link with one need not say so.
        if !self.names_terms(game) && has_a_choice(game.board(), &moves) {
            game = game.on_terms(Terms::Opening(Opening::Swap2));
        }
        play_moves(Round::of(game, self.mark("first")?), &moves)
    }

    /// `game` on the terms that the query chooses.
    pub fn on_its_terms<G: Conventions>(self, game: G) -> Result<G, BadLink> {
        let terms = match game.terms() {
            None => return Ok(game),
            Some(Terms::Board(usual)) => {
                let size = self.number("size", Shape::SIZES)?.unwrap_or(usual.size());
                Terms::Board(Shape::new(size, self.number("line", Shape::lines(size))?).unwrap_or(usual))
            }
            Some(Terms::Opening(usual)) => {
                let index = self.one_of("opening", Opening::BOTH.map(Opening::id).into())?;
                Terms::Opening(index.map_or(usual, |index| Opening::BOTH[index]))
            }
        };
        Ok(game.on_terms(terms))
    }

    /// The moves under `key`, not yet checked against any board.
    pub fn moves<G: Conventions>(self, key: &'static str) -> Result<String, BadLink> {
        self.value(key, G::LONGEST_MOVES)
    }

    /// `usual` fills in what two players leave open.
    pub fn players(self, game: impl Conventions, usual: Players) -> Result<Players, BadLink> {
        let (you, ladder) = (self.mark("you")?, game.ladder());
        let mut spellings = vec!["human"];
        spellings.extend(
            ladder.levels.iter().map(|level| level.id()).filter(|id| !Opponent::NUMBERS.contains(id)),
        );
        if ladder.can_match() {
            spellings.extend([MATCHED].iter().chain(&Opponent::NUMBERS));
        }
        Ok(match self.one_of("vs", spellings.clone())?.map_or("", |index| spellings[index]) {
            "human" => Players { mode: Mode::Human, you, ..usual },
            MATCHED => Players { you, ..Players::first(ladder) },
            level => Players {
                opponent: Opponent::spelled(level, ladder.levels).unwrap_or_default(),
                you,
                ..Players::default()
            },
        })
    }

    pub fn number(self, key: &'static str, allowed: RangeInclusive<usize>) -> Result<Option<usize>, BadLink> {
        let text = self.value(key, LONGEST_VALUE)?;
        match text.parse().ok().filter(|number| allowed.contains(number)) {
            None if !text.is_empty() => Err(BadLink::OutOfRange { key, allowed }),
            number => Ok(number),
        }
    }

    /// The index of whichever of `spellings` is under `key`.
    pub fn one_of(self, key: &'static str, spellings: Vec<&'static str>) -> Result<Option<usize>, BadLink> {
        let text = self.value(key, LONGEST_VALUE)?;
        match spellings.iter().position(|&spelling| spelling == text) {
            None if !text.is_empty() => Err(BadLink::NotOneOf { key, spellings }),
            index => Ok(index),
        }
    }

    fn mark(self, key: &'static str) -> Result<Mark, BadLink> {
        Ok(self.any_mark(key)?.unwrap_or(Mark::X))
    }

    pub fn off_board(self) -> Result<Option<OffBoard>, BadLink> {
        let (late, was_agreed) = (self.any_mark("late")?, self.one_of("draw", vec!["agreed"])?.is_some());
        Ok(OffBoard::of(late.or(self.any_mark("resigned")?), late.is_some(), was_agreed))
    }

    pub fn any_mark(self, key: &'static str) -> Result<Option<Mark>, BadLink> {
        Ok(self.one_of(key, Mark::BOTH.map(Mark::id).into())?.map(|index| Mark::BOTH[index]))
    }

    /// Empty if `key` is absent.
    pub fn value(self, key: &'static str, most: usize) -> Result<String, BadLink> {
        let value = pasted::value(self.0, key).unwrap_or_default();
        if value.chars().count() > most { Err(BadLink::TooLong { key, most }) } else { Ok(value) }
    }
}

fn has_a_choice<B: Grid>(board: B, moves: &str) -> bool {
    board.choices().any(|choice| moves.contains(&board.move_name(choice)))
}

/// Continues `round` with moves such as `519` or `5, 1, 9`.
pub fn play_moves<G: Rules>(round: Round<G>, moves: &str) -> Result<Round<G>, BadLink> {
    replay(round.position().board(), round, moves, Round::play)
}

/// Hands `play` each of the `moves`, with any separator between them or none.
pub fn replay<B: Grid, T>(
    board: B,
    mut state: T,
    moves: &str,
    play: impl Fn(T, B::Place) -> Result<T, IllegalMove>,
) -> Result<T, BadLink> {
    let mut number = 0;
    let mut words = moves.split(pasted::is_separator).filter(|word| !word.is_empty()).peekable();
    while let Some(word) = words.next() {
        // People also part the halves of one name: `5-3`, `h 8`.
        let is_other_half = |next: &&str| {
            board.place_named(word).is_none() && board.place_named(&[word, next].concat()).is_some()
        };
        let word = [word, words.next_if(is_other_half).unwrap_or_default()].concat();
        let mut rest = word.as_str();
        while !rest.is_empty() {
            let name: String = rest.chars().take(board.name_length(rest).min(LONGEST_NAME)).collect();
            (rest, number) = (&rest[name.len()..], number + 1);
            let Some(place) = board.place_named(&name) else {
                return Err(BadLink::NotAMove { number, name, columns: board.columns() });
            };
            state = play(state, place).map_err(|why| BadLink::Illegal { number, name, why })?;
        }
    }
    Ok(state)
}

/// The place that a person means by `text`, such as ` H 8`.
pub fn typed_place<B: Grid>(board: B, text: &str) -> Option<B::Place> {
    board.place_named(&pasted::plain(text).replace(pasted::is_separator, ""))
}
