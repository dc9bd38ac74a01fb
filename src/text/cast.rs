//! What to call each side: "you", the computer, a person's name, or else the side itself.

use protocol::Person;
use rules::{Mark, Rules};

use super::{
    messages::{
        argument::{ISOLATES, isolated},
        t,
    },
    sides::{as_name, match_name, seat, side},
};
use crate::state::{
    conventions::Conventions, online::room_view::Room, play::matches::Match, review::analysis::Analysis,
};

/// X's and O's, if they have any.
pub type Names<'a> = Option<&'a [String; 2]>;

/// The name that was typed, or else the generated one.
pub fn person_name(Person { face, number, name }: &Person) -> String {
    name.as_deref().map_or_else(|| t!(person_generated, face, number), isolated)
}

pub struct Cast {
    /// Its mark, if it plays.
    pub computer: Option<Mark>,
    /// X's id or name, and O's, unless they are only sides.
    names: [Option<String>; 2],
    sides: [&'static str; 2],
    seats: [&'static str; 2],
}

impl Cast {
    /// Just the two sides of `position`.
    pub fn of(position: impl Rules) -> Self {
        Self::against(position, None)
    }

    /// `computer` is its mark, if it plays.
    pub fn against(position: impl Rules, computer: Option<Mark>) -> Self {
        let name = |mark| computer.map(|computer| if computer == mark { "computer" } else { "you" }.into());
        Self {
            computer,
            names: Mark::BOTH.map(name),
            sides: Mark::BOTH.map(|mark| side(position, mark)),
            seats: Mark::BOTH.map(|mark| seat(position, mark)),
        }
    }

    pub fn of_match(position: impl Rules, contest: &Match) -> Self {
        Self {
            names: Mark::BOTH.map(|mark| Some(match_name(position, contest.name(mark), mark))),
            ..Self::of(position)
        }
    }

    /// At move `number` of a review, whose players may have `names`. A move that is only being tried is nobody's.
    pub fn of_review(analysis: Analysis<impl Conventions>, number: usize, names: Names<'_>) -> Self {
        let position = analysis.shown().position();
        match names.filter(|_| analysis.was_played(number)) {
            Some(names) => Self {
                names: Mark::BOTH.map(|mark| Some(match_name(position, &names[mark as usize], mark))),
                ..Self::of(position)
            },
            None => Self::against(position, analysis.computer_at(number)),
        }
    }

    /// To a browser that plays in it, or only watches. A name that could be taken for another has its mark after it.
    pub fn of_room(room: &Room) -> Self {
        let bare = |name: String| {
            name.chars().filter(|symbol| !ISOLATES.contains(symbol)).collect::<String>().to_ascii_lowercase()
        };
        let is_mistakable = |person: &Person, mark: Mark| {
            let others = [Some(t!(card_name, player = "you")), room.person(!mark).map(person_name)];
            others.into_iter().flatten().any(|other| bare(other) == bare(person_name(person)))
        };
        let position = room.round.position();
        let name = |mark: Mark| match room.person(mark) {
            _ if room.view.you == Some(mark) => Some("you".into()),
            Some(person) if is_mistakable(person, mark) => {
                Some(t!(person_with_mark, name = person_name(person), mark = side(position, mark)))
            }
            person => person.map(person_name),
        };
        Self { names: Mark::BOTH.map(name), ..Self::of(position) }
    }

    pub fn player(&self, mark: Mark) -> String {
        self.names[mark as usize].clone().unwrap_or_else(|| as_name(self.sides[mark as usize]))
    }

    /// The same, but never a color: for a card, which outlasts the round, and for saying who has which.
    pub fn seated(&self, mark: Mark) -> String {
        self.names[mark as usize].clone().unwrap_or_else(|| as_name(self.seats[mark as usize]))
    }
}
