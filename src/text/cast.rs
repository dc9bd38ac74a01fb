//! What to call each side: "you", the computer, a person's name, or else its mark.

use protocol::Person;
use rules::Mark;

use super::messages::{
    argument::{ISOLATES, isolated},
    t,
};
use crate::state::{
    conventions::Conventions, online::room_view::Room, play::matches::Match, review::analysis::Analysis,
};

/// X's and O's, if they have any.
pub type Names<'a> = Option<&'a [String; 2]>;

/// The id of whoever plays `mark`. `computer` is its mark, if it plays.
pub fn player(mark: Mark, computer: Option<Mark>) -> &'static str {
    match computer {
        None => mark.letter(),
        Some(computer) if computer == mark => "computer",
        Some(_) => "you",
    }
}

/// The name that was typed, or else the generated one.
pub fn person_name(Person { face, number, name }: &Person) -> String {
    name.as_deref().map_or_else(|| t!(person_generated, face, number), isolated)
}

pub struct Cast {
    /// Its mark, if it plays.
    pub computer: Option<Mark>,
    /// X's id or name, and O's.
    players: [String; 2],
}

impl Default for Cast {
    fn default() -> Self {
        Self::against(None)
    }
}

impl Cast {
    pub fn against(computer: Option<Mark>) -> Self {
        Self { computer, players: Mark::BOTH.map(|mark| player(mark, computer).into()) }
    }

    pub fn of_match(contest: &Match) -> Self {
        Self { computer: None, players: Mark::BOTH.map(|mark| isolated(contest.name(mark))) }
    }

    /// At move `number` of a review, whose players may have `names`. A move that is only being tried is nobody's.
    pub fn of_review(analysis: Analysis<impl Conventions>, number: usize, names: Names<'_>) -> Self {
        match names.filter(|_| analysis.was_played(number)) {
            Some(names) => Self { computer: None, players: names.each_ref().map(|name| isolated(name)) },
            None => Self::against(analysis.computer_at(number)),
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
        let name = |mark: Mark| match room.person(mark) {
            _ if room.view.you == Some(mark) => "you".into(),
            Some(person) if is_mistakable(person, mark) => {
                t!(person_with_mark, name = person_name(person), mark)
            }
            person => person.map_or_else(|| mark.letter().into(), person_name),
        };
        Self { computer: None, players: Mark::BOTH.map(name) }
    }

    pub fn player(&self, mark: Mark) -> String {
        self.players[usize::from(mark == Mark::O)].clone()
    }
}
