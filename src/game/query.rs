//! Reads a round from a URL's query, however it was typed or pasted.

use std::{fmt, ops::RangeInclusive};

use super::{Game, IllegalMove, Mark, Mode, Opponent, Players, Round, Square};

/// Characters in one value: room for nine moves with generous separators.
const LONGEST_VALUE: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadLink {
    TooLong(&'static str),
    NotASquare(char),
    Illegal { number: usize, why: IllegalMove },
    BadValue { key: &'static str, expected: &'static str },
}

impl fmt::Display for BadLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("That link doesn’t work: ")?;
        match *self {
            Self::TooLong(key) => write!(f, "“{key}” is too long (over {LONGEST_VALUE} characters)."),
            Self::NotASquare(symbol) => write!(f, "“{symbol}” is not a square from 1 to 9."),
            Self::Illegal { number, why: IllegalMove::Taken(square, _) } => {
                write!(f, "move {number} plays square {}, which is already taken.", square.digit())
            }
            Self::Illegal { number, why: IllegalMove::RoundOver } => {
                write!(f, "move {number} comes after the round is over.")
            }
            Self::BadValue { key, expected } => write!(f, "“{key}” must be {expected}."),
        }
    }
}

/// The part of a URL after the `?`.
#[derive(Clone, Copy)]
pub struct Query<'a>(pub &'a str);

impl Query<'_> {
    /// Whether the query says anything about a round; tracking tags and the like don't.
    pub fn names_a_round(self) -> bool {
        ["moves", "first", "vs", "you"].into_iter().any(|key| self.value(key) != Ok(None))
    }

    pub fn round(self) -> Result<Round, BadLink> {
        let opener = self.mark("first")?.unwrap_or_default();
        play_moves(Round::new(opener), &self.value("moves")?.unwrap_or_default())
    }

    /// `moves`, not yet checked against any board.
    pub fn squares(self) -> Result<Vec<Square>, BadLink> {
        read_squares(&self.value("moves")?.unwrap_or_default()).collect()
    }

    pub fn number(
        self,
        key: &'static str,
        allowed: RangeInclusive<usize>,
        expected: &'static str,
    ) -> Result<Option<usize>, BadLink> {
        let read = |text: String| text.parse().ok().filter(|number| allowed.contains(number));
        let text = self.value(key)?.filter(|text| !text.is_empty());
        text.map(|text| read(text).ok_or(BadLink::BadValue { key, expected })).transpose()
    }

    /// The Play page's game: after a fault, an empty board and the cause.
    ///
    /// `usual` only fills in what two players leave open, as the server cannot know it.
    pub fn game(self, usual: Players) -> (Game, Option<BadLink>) {
        match (self.players(usual), self.round()) {
            (Ok(players), Ok(round)) => (Game::linked(round, players), None),
            (Ok(players), Err(fault)) => (Game::new(Players { you: Mark::X, ..players }), Some(fault)),
            (Err(fault), _) => (Game::default(), Some(fault)),
        }
    }

    fn players(self, usual: Players) -> Result<Players, BadLink> {
        let you = self.mark("you")?.unwrap_or_default();
        let opponent = match self.value("vs")?.as_deref() {
            Some("human") => return Ok(Players { mode: Mode::Human, you, ..usual }),
            None | Some("") => Opponent::default(),
            Some(id) => {
                Opponent::ALL.into_iter().find(|opponent| opponent.id() == id).ok_or(BadLink::BadValue {
                    key: "vs",
                    expected: "human, easy, casual, rulebook, sharp or perfect",
                })?
            }
        };
        Ok(Players { mode: Mode::Computer, opponent, you })
    }

    fn mark(self, key: &'static str) -> Result<Option<Mark>, BadLink> {
        match self.value(key)?.as_deref() {
            None | Some("") => Ok(None),
            Some("x") => Ok(Some(Mark::X)),
            Some("o") => Ok(Some(Mark::O)),
            Some(_) => Err(BadLink::BadValue { key, expected: "x or o" }),
        }
    }

    /// The last value for `key`, in lower case and without the punctuation that a paste picks up.
    fn value(self, key: &'static str) -> Result<Option<String>, BadLink> {
        let found = form_urlencoded::parse(self.0.as_bytes())
            .filter(|(name, _)| name.trim_matches(is_separator).eq_ignore_ascii_case(key))
            .last();
        match found {
            Some((_, value)) if value.chars().count() > LONGEST_VALUE => Err(BadLink::TooLong(key)),
            Some((_, value)) => Ok(Some(value.trim_matches(is_separator).chars().map(plain).collect())),
            None => Ok(None),
        }
    }
}

/// Continues `round` with moves such as `519` or `5, 1, 9`.
pub fn play_moves(round: Round, moves: &str) -> Result<Round, BadLink> {
    read_squares(moves).try_fold(round, |round, square| {
        round.play(square?).map_err(|why| BadLink::Illegal { number: round.len() + 1, why })
    })
}

fn read_squares(moves: &str) -> impl Iterator<Item = Result<Square, BadLink>> {
    let symbols = moves.chars().filter(|&symbol| !is_separator(symbol));
    symbols.map(|symbol| Square::from_digit(symbol).ok_or(BadLink::NotASquare(symbol)))
}

fn is_separator(symbol: char) -> bool {
    matches!(
        plain(symbol),
        '\t'..='\r' | ' ' | ',' | ';' | ':' | '.' | '-' | '_' | '+' | '/' | '|' | '>' | '(' | ')' | '[' | ']' | '"' | '\''
            // No-break and other typographic spaces, dashes and quotes; arrows; the ideographic comma.
            | '\u{a0}' | '\u{2000}'..='\u{202f}' | '\u{feff}' | '−' | '→' | '\u{3000}' | '、'
    )
}

/// Lower case, with the full-width forms of East Asian keyboards turned into ASCII.
fn plain(symbol: char) -> char {
    match symbol {
        '！'..='～' => char::from((symbol as u32 - '！' as u32) as u8 + b'!'),
        _ => symbol,
    }
    .to_ascii_lowercase()
}
