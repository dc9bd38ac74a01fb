//! The conversation with a manager: a line comes in, and at most one goes out.

use rules::{Act, Big, Shape};

use crate::{
    brain::{Brain, Stopwatch},
    limits::Limits,
    stones::{Crossing, Stones},
};

const LINE: usize = 5;
const OK: &str = "OK";

#[derive(Debug, PartialEq, Eq)]
pub enum Answer {
    Nothing,
    Line(String),
    End,
}

/// The lines between `BOARD` or `SWAP2BOARD` and `DONE`. A fault among them waits for that, as only then is it read.
struct Listing {
    is_swap2: bool,
    stones: Result<Stones, String>,
}

pub struct Session {
    version: &'static str,
    brain: Brain,
    limits: Limits,
    /// `None` before `START`.
    stones: Option<Stones>,
    listing: Option<Listing>,
}

fn numbers<const COUNT: usize>(text: &str, example: &str) -> Result<[usize; COUNT], String> {
    let parts = text.split([',', ' ', '\t']).filter(|part| !part.is_empty());
    let numbers: Option<Vec<usize>> = parts.map(|part| part.parse().ok()).collect();
    numbers
        .and_then(|numbers| numbers.try_into().ok())
        .ok_or(format!("expected something like {example}, not \"{text}\""))
}

fn crossing(text: &str) -> Result<Crossing, String> {
    numbers(text, "7,7").map(|[x, y]| Crossing { x, y })
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}

impl Listing {
    fn add(&mut self, line: &str) {
        let Ok(stones) = &mut self.stones else { return };
        let added = if self.is_swap2 {
            crossing(line).and_then(|crossing| stones.play(crossing))
        } else {
            numbers(line, "7,7,1").and_then(|[x, y, owner]| match owner {
                1 | 2 => stones.put(Crossing { x, y }, owner == 2),
                _ => Err(format!("a stone is 1 (this engine's) or 2 (the opponent's), not {owner}")),
            })
        };
        if let Err(cause) = added {
            self.stones = Err(cause);
        }
    }
}

impl Session {
    pub fn new(version: &'static str, seed: u64) -> Self {
        Self { version, brain: Brain::new(seed), limits: Limits::default(), stones: None, listing: None }
    }

    /// A command that is refused changes nothing.
    pub fn hear(&mut self, line: &str, stopwatch: Stopwatch<'_>) -> Answer {
        let line = line.trim_start_matches('\u{feff}').trim();
        let (word, rest) = first_word(line);
        let command = word.to_ascii_uppercase();
        let answer = match (command.as_str(), self.listing.take()) {
            ("END", _) => return Answer::End,
            ("DONE", Some(Listing { is_swap2: true, stones })) => {
                stones.and_then(|stones| self.open(stones, stopwatch))
            }
            ("DONE", Some(Listing { stones, .. })) => {
                stones.and_then(Stones::with_true_colors).and_then(|stones| self.play(stones, stopwatch))
            }
            ("" | "INFO", listing) => {
                let (key, value) = first_word(rest);
                self.limits.set(key, value);
                self.listing = listing;
                return Answer::Nothing;
            }
            (_, Some(listing)) => {
                self.listing.insert(listing).add(line);
                return Answer::Nothing;
            }
            ("BOARD" | "SWAP2BOARD", None) => {
                self.listing = Some(Listing { is_swap2: command != "BOARD", stones: self.empty_board() });
                return Answer::Nothing;
            }
            ("START", None) => numbers(rest, "15").and_then(|[size]| self.start(size)),
            ("RESTART", None) => self.empty_board().and_then(|stones| self.start(stones.size)),
            ("BEGIN", None) => self.empty_board().and_then(|stones| self.play(stones, stopwatch)),
            ("TURN", None) => {
                self.changed(rest, Stones::play).and_then(|stones| self.play(stones, stopwatch))
            }
            ("TAKEBACK", None) => self.changed(rest, Stones::take_back).map(|stones| {
                self.stones = Some(stones);
                OK.into()
            }),
            ("ABOUT", None) => Ok(format!(r#"name="tictactoe", version="{}""#, self.version)),
            (_, None) => Ok(format!("UNKNOWN there is no command {}", word.escape_debug())),
        };
        Answer::Line(answer.unwrap_or_else(|cause| format!("ERROR {}", cause.replace(char::is_control, " "))))
    }

    fn start(&mut self, size: usize) -> Result<String, String> {
        Shape::new(size, Some(LINE))
            .ok_or(format!("size {size} is not supported, only {LINE} to {}", Shape::LARGEST))?;
        if self.stones.replace(Stones::new(size)).is_some() {
            self.limits.end_the_game();
        }
        Ok(OK.into())
    }

    fn current(&self) -> Result<&Stones, String> {
        self.stones.as_ref().ok_or("START must come first".into())
    }

    fn empty_board(&self) -> Result<Stones, String> {
        Ok(Stones::new(self.current()?.size))
    }

    fn changed(
        &self,
        at: &str,
        change: fn(&mut Stones, Crossing) -> Result<(), String>,
    ) -> Result<Stones, String> {
        let mut stones = self.current()?.clone();
        change(&mut stones, crossing(at)?)?;
        Ok(stones)
    }

    /// `INFO` gets no answer, so this is where one that cannot be obeyed comes to light.
    fn rules(&self, size: usize) -> Result<Big, String> {
        self.limits.check_memory()?;
        match Shape::new(size, Some(LINE)) {
            Some(shape) if !self.limits.is_exact()? => Ok(Big::new(shape)),
            _ if size == Shape::LARGEST => Ok(Big::exact()),
            _ => Err(format!("rule 1 is supported only at size {}", Shape::LARGEST)),
        }
    }

    fn play(&mut self, mut stones: Stones, stopwatch: Stopwatch<'_>) -> Result<String, String> {
        let own =
            self.brain.play(&stones, self.rules(stones.size)?, stopwatch, self.limits.thinking_time()?)?;
        stones.play(own)?;
        self.answered(stones, stopwatch);
        Ok(own.to_string())
    }

    fn open(&mut self, mut stones: Stones, stopwatch: Stopwatch<'_>) -> Result<String, String> {
        let moves = stones.moves(self.rules(stones.size)?)?;
        if stones.size != Shape::LARGEST {
            return Err(format!("Swap2 is supported only at size {}", Shape::LARGEST));
        } else if ![0, 3, 5].contains(&moves.len()) {
            return Err(format!("SWAP2BOARD takes 0, 3 or 5 stones, not {}", moves.len()));
        }
        let mut words = Vec::new();
        for act in self.brain.open(moves, stopwatch, self.limits.thinking_time()?) {
            match act {
                // The protocol says so by White's next stone.
                Act::TakeWhite => return self.play(stones, stopwatch),
                Act::TakeBlack => words.push("SWAP".into()),
                Act::Stone(point) => {
                    stones.play(point.into())?;
                    words.push(Crossing::from(point).to_string());
                }
            }
        }
        self.answered(stones, stopwatch);
        Ok(words.join(" "))
    }

    fn answered(&mut self, stones: Stones, stopwatch: Stopwatch<'_>) {
        self.stones = Some(stones);
        self.limits.spend(stopwatch());
    }
}
