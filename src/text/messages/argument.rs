//! What a message can be given. A noun of the game goes as an id, for each language to word.

use engine::{Opponent, Verdict};
use rules::Mark;

/// What stands before and after a person's name, which may run in another direction than its sentence.
pub const ISOLATES: [char; 2] = ['\u{2068}', '\u{2069}'];

/// What stands before and after English that stands in for a missing translation. Neither shows.
pub const IN_ENGLISH: [char; 2] = ['\u{202a}', '\u{202c}'];

#[derive(Clone, Copy)]
pub enum Arg<'a> {
    Text(&'a str),
    Number(u32),
}

#[derive(Clone, Copy)]
pub struct PlaceArgs<'a> {
    pub board: Arg<'a>,
    pub name: Arg<'a>,
    pub square: Arg<'a>,
}

pub trait Argument<'a, T> {
    fn argument(&'a self) -> T;
}

impl<'a, T, A: Argument<'a, T> + ?Sized> Argument<'a, T> for &A {
    fn argument(&'a self) -> T {
        A::argument(self)
    }
}

macro_rules! arguments {
    ($($kind:ty: $value:ident => $arg:expr;)*) => {$(
        impl<'a> Argument<'a, Arg<'a>> for $kind {
            fn argument(&'a self) -> Arg<'a> {
                let $value = self;
                $arg
            }
        }
    )*};
}

arguments! {
    str: text => Arg::Text(text);
    String: text => Arg::Text(text);
    u8: number => Arg::Number((*number).into());
    u32: number => Arg::Number(*number);
    usize: number => Arg::Number(*number as u32);
    Mark: mark => Arg::Text(mark.letter());
    Opponent: opponent => if let Opponent::Level(number) = *opponent { Arg::Number(number.into()) } else { Arg::Text(opponent.id()) };
    Verdict: verdict => Arg::Text(verdict.id());
}

/// A person's own text, as an argument. So marked, it can never pass for an id.
pub fn isolated(name: &str) -> String {
    [ISOLATES[0]]
        .into_iter()
        .chain(name.chars().filter(|symbol| !ISOLATES.contains(symbol) && !IN_ENGLISH.contains(symbol)))
        .chain([ISOLATES[1]])
        .collect()
}
