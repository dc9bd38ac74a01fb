//! One table gives each command its keys, on each page that has it.

use super::{
    board_kind::BoardKind,
    commands::{
        Activity, Command, Direction, LargeCommand, PlayCommand, PuzzleCommand, ReviewCommand, RoomCommand,
    },
    links::pasted::plain,
};

/// All that decides which keys a page has.
#[derive(Clone, Copy)]
pub struct Keymap {
    pub activity: Activity,
    pub board: BoardKind,
}

#[derive(Clone, Copy)]
enum Scope {
    Everywhere,
    In(Activity),
    On(BoardKind),
}

pub struct Row {
    pub command: Command,
    scope: Scope,
    /// As keyboard events name them, with letters in upper case.
    pub keys: &'static [&'static str],
}

macro_rules! table {
    ($($scope:expr => { $($command:expr, $keys:expr;)* })*) => {
        &[$($(Row { command: $command, scope: $scope, keys: &$keys },)*)*]
    };
}

/// It stands for the keys 1 to 9.
pub const DIGITS: &str = "Digits";

const TABLE: &[Row] = {
    use {Command::*, Direction::*, Scope::*};
    table! {
        On(BoardKind::Small) => {
            Digit('1'), [DIGITS];
        }
        On(BoardKind::Nested) => {
            Digit('1'), [DIGITS];
            Large(LargeCommand::ReadSmallBoard), ["L"];
        }
        On(BoardKind::Big) => {
            Large(LargeCommand::TypeMove), ["T"];
            Large(LargeCommand::ReadRow), ["L"];
        }
        Everywhere => {
            Choose, ["Enter", " "];
            Arrow(Up), ["ArrowUp"];
            Arrow(Left), ["ArrowLeft"];
            Arrow(Down), ["ArrowDown"];
            Arrow(Right), ["ArrowRight"];
            Cursor(Up), ["W"];
            Cursor(Left), ["A"];
            Cursor(Down), ["S"];
            Cursor(Right), ["D"];
        }
        In(Activity::Play) => {
            Play(PlayCommand::Restart), ["R"];
            Play(PlayCommand::Undo), ["U"];
            Play(PlayCommand::Hint), ["H"];
            Mute, ["M"];
        }
        In(Activity::Analysis) => {
            Review(ReviewCommand::Clear), ["R"];
            Review(ReviewCommand::Back), ["P", "U"];
            Review(ReviewCommand::Forward), ["N"];
            Review(ReviewCommand::ShowMe), ["H"];
        }
        In(Activity::Puzzles) => {
            Puzzle(PuzzleCommand::Retry), ["R", "U"];
            Puzzle(PuzzleCommand::Previous), ["P"];
            Puzzle(PuzzleCommand::Next), ["N"];
            Puzzle(PuzzleCommand::Hint), ["H"];
            Mute, ["M"];
        }
        In(Activity::Daily) => {
            Puzzle(PuzzleCommand::Retry), ["R", "U"];
            Puzzle(PuzzleCommand::Earlier), ["P"];
            Puzzle(PuzzleCommand::Later), ["N"];
            Puzzle(PuzzleCommand::Hint), ["H"];
            Mute, ["M"];
        }
        In(Activity::Series) => {
            Puzzle(PuzzleCommand::Retry), ["R", "U"];
            Puzzle(PuzzleCommand::Next), ["N"];
            Puzzle(PuzzleCommand::Hint), ["H"];
            Mute, ["M"];
        }
        In(Activity::Online) => {
            Room(RoomCommand::Join), ["J"];
            Room(RoomCommand::Again), ["R"];
            Room(RoomCommand::TellTime), ["C"];
            Mute, ["M"];
        }
        Everywhere => {
            ReadBoard, ["B"];
            Help, ["?"];
        }
    }
};

impl Keymap {
    pub fn rows(self) -> impl Iterator<Item = &'static Row> {
        TABLE.iter().filter(move |row| match row.scope {
            Scope::Everywhere => true,
            Scope::In(activity) => activity == self.activity,
            Scope::On(board) => board == self.board,
        })
    }
}

impl Command {
    /// Reads a keyboard event's `key` and `code`.
    pub fn of_key(key: &str, code: &str, keymap: Keymap) -> Option<Self> {
        let (is_typed, place) = (only_char(key).is_some() || !key.is_ascii(), code.strip_prefix("Key"));
        let name = match key {
            "؟" | "？" => "?",
            // A layout without Latin letters gets ours by position.
            _ => place.filter(|_| !key.is_ascii()).unwrap_or(key),
        };
        let row = |name: &str, is_cursor: bool| {
            let mut rows = keymap.rows().filter(|row| matches!(row.command, Self::Cursor(_)) == is_cursor);
            rows.find(|row| row.keys.iter().any(|ours| ours.eq_ignore_ascii_case(name)))
        };
        // W, A, S and D are a shape, so they go by position on every layout.
        let shaped = if code.is_empty() { Some(key) } else { place.filter(|_| is_typed) };
        let listed = row(name, false).or_else(|| row(shaped?, true));
        // Digits go by position, as French keyboards need Shift to type them.
        let placed = |prefix| code.strip_prefix(prefix).and_then(only_char);
        let digit = placed("Digit")
            .or(placed("Numpad"))
            .or(only_char(&plain(key)))
            .filter(|digit| ('1'..='9').contains(digit));
        let digit = digit.filter(|_| keymap.board != BoardKind::Big);
        // With Num Lock off, the number pad's keys have the arrows' names.
        let listed = listed.filter(|_| is_typed || digit.is_none());
        listed.map(|row| row.command).or(digit.map(Self::Digit))
    }

    /// Its first key, if it has any.
    pub fn key(self) -> &'static str {
        TABLE.iter().find(|row| row.command == self).and_then(|row| row.keys.first()).unwrap_or(&"")
    }

    /// Whether holding the key down repeats it.
    pub fn repeats(self) -> bool {
        matches!(self, Self::Arrow(_) | Self::Cursor(_))
    }
}

fn only_char(text: &str) -> Option<char> {
    let mut chars = text.chars();
    chars.next().filter(|_| chars.next().is_none())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn on_play(key: &str, code: &str) -> Option<Command> {
        Command::of_key(key, code, Keymap { activity: Activity::Play, board: BoardKind::Small })
    }

    #[test]
    fn digits_work_on_any_layout_and_on_the_numpad() {
        for (key, code, digit) in [
            ("1", "Digit1", '1'),
            ("&", "Digit1", '1'),
            ("é", "Digit2", '2'),
            ("7", "Numpad7", '7'),
            ("Home", "Numpad7", '7'),
            ("ArrowUp", "Numpad8", '8'),
            ("5", "", '5'),
            ("٥", "", '5'),
            ("５", "", '5'),
        ] {
            assert_eq!(on_play(key, code), Some(Command::Digit(digit)), "{key} {code}");
        }
    }

    #[test]
    fn letters_work_with_caps_lock_and_on_any_layout() {
        let boards = |activity| BoardKind::ALL.map(|board| Keymap { activity, board });
        for keymap in [
            Activity::Play,
            Activity::Analysis,
            Activity::Puzzles,
            Activity::Online,
            Activity::Daily,
            Activity::Series,
        ]
        .into_iter()
        .flat_map(boards)
        {
            let keys = keymap.rows().flat_map(|row| row.keys.iter().map(|&key| (key, row.command)));
            for (letter, command) in keys.filter(|(key, _)| only_char(key).is_some_and(char::is_alphabetic)) {
                for key in [letter, &letter.to_lowercase(), "ц"] {
                    assert_eq!(Command::of_key(key, &format!("Key{letter}"), keymap), Some(command), "{key}");
                }
            }
        }
        assert_eq!(on_play("m", "Semicolon"), Some(Command::Mute));
        assert_eq!(on_play("?", "Digit7"), Some(Command::Help));
    }

    #[test]
    fn arabic_keys_work_and_the_four_that_move_go_by_their_place() {
        assert_eq!(on_play("لا", "KeyB"), Some(Command::ReadBoard));
        assert_eq!(on_play("؟", "Slash"), Some(Command::Help));
        let azerty = [("z", "KeyW"), ("q", "KeyA"), ("s", "KeyS"), ("d", "KeyD")]
            .map(|(key, code)| on_play(key, code));
        assert_eq!(
            azerty,
            [Direction::Up, Direction::Left, Direction::Down, Direction::Right]
                .map(|way| Some(Command::Cursor(way)))
        );
        assert_eq!([on_play("w", "KeyZ"), on_play("a", "KeyQ")], [None, None]);
        assert_eq!(on_play("r", "KeyS"), Some(Command::Play(PlayCommand::Restart)));
    }

    #[test]
    fn other_keys_are_not_ours() {
        for (key, code) in [
            ("0", "Digit0"),
            ("Tab", "Tab"),
            ("F5", "F5"),
            (",", "KeyM"),
            ("Dead", "KeyD"),
            ("n", "KeyN"),
            ("", ""),
        ] {
            assert_eq!(on_play(key, code), None, "{key} {code}");
        }
    }
}
