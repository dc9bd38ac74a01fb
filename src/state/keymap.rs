//! One table gives each command its keys, on each page that has it.

use super::{
    board_kind::BoardKind,
    commands::{Activity, Command, Direction},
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
    /// Its button's label, and after each `|` another wording of it.
    label: &'static str,
    /// For the list of keys, which only the server renders.
    #[cfg(feature = "ssr")]
    pub help: &'static str,
}

macro_rules! table {
    ($($scope:expr => { $($command:expr, $keys:expr, $label:literal, $help:literal;)* })*) => {
        &[$($(Row { command: $command, scope: $scope, keys: &$keys, label: $label, #[cfg(feature = "ssr")] help: $help },)*)*]
    };
}

const DIGITS: &str = "1 to 9";

const TABLE: &[Row] = {
    use {Command::*, Direction::*, Scope::*};
    table! {
        On(BoardKind::Small) => {
            Digit('1'), [DIGITS], "", "Play that square. They run as on a phone: 1 is top left, 9 is bottom right.";
        }
        On(BoardKind::Nested) => {
            Digit('1'), [DIGITS], "", "Choose a small board, and then play one of its squares. Both run as on a phone: 1 is top left.";
            ReadSmallBoard, ["L"], "Read small board", "Read the cursor’s small board to a screen reader.";
        }
        On(BoardKind::Big) => {
            TypeMove, ["T"], "", "Type a move, such as h8.";
            PlayTyped, [], "Play", "";
            ReadRow, ["L"], "Read row", "Read the cursor’s row to a screen reader.";
        }
        Everywhere => {
            Choose, ["Enter", " "], "", "Play the square under the cursor.";
            Arrow(Up), ["ArrowUp"], "", "Move the cursor.";
            Arrow(Left), ["ArrowLeft"], "", "Move the cursor.";
            Arrow(Down), ["ArrowDown"], "", "Move the cursor.";
            Arrow(Right), ["ArrowRight"], "", "Move the cursor.";
            Cursor(Up), ["W"], "", "Move the cursor.";
            Cursor(Left), ["A"], "", "Move the cursor.";
            Cursor(Down), ["S"], "", "Move the cursor.";
            Cursor(Right), ["D"], "", "Move the cursor.";
        }
        In(Activity::Play) => {
            Restart, ["R"], "Restart|Play again|Rematch", "Restart, or play again.";
            Undo, ["U"], "Undo", "Undo.";
            Hint, ["H"], "Hint", "Hint.";
            Mute, ["M"], "Mute|Unmute", "Mute or unmute.";
            Settings, [], "Settings", "";
            AskToReset, [], "Reset score|Reset progress", "";
        }
        In(Activity::Analysis) => {
            Clear, ["R"], "Clear", "Clear the board.";
            Back, ["P", "U"], "Back", "Step back.";
            Forward, ["N"], "Forward", "Step forward.";
            AsPlayed, [], "Return to the round as played", "";
            BringBack, [], "Bring back the cleared round", "";
            HideValues, [], "Hide values|Show values", "";
            Share, [], "Copy link|Share", "";
        }
        In(Activity::Puzzles) => {
            Retry, ["R", "U"], "Retry", "Retry.";
            Previous, ["P"], "Previous", "Go to the previous puzzle.";
            Next, ["N"], "Next", "Go to the next puzzle.";
            Hint, ["H"], "Hint", "Hint.";
            Mute, ["M"], "Mute|Unmute", "Mute or unmute.";
        }
        In(Activity::Daily) => {
            Retry, ["R", "U"], "Retry", "Retry.";
            Earlier, ["P"], "Earlier", "Go to the day before.";
            Later, ["N"], "Later", "Go to the day after.";
            Mute, ["M"], "Mute|Unmute", "Mute or unmute.";
            Today, [], "Today", "";
            ShareResult, [], "Share result", "";
        }
        In(Activity::Online) => {
            Join, ["J"], "Join", "Take the free seat.";
            Again, ["R"], "Play again", "Play again, once the round is over.";
            Mute, ["M"], "Mute|Unmute", "Mute or unmute.";
            AskToResign, [], "Resign", "";
            Invite, [], "Share", "";
            CopyLink, [], "Copy link", "";
        }
        Everywhere => {
            ReadBoard, ["B"], "Read board", "Read the whole board out, and show the words.";
            Help, ["?"], "Keys", "List the keys.";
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
        let typed = only_char(key);
        // A layout without Latin letters gets ours by position.
        let name = code.strip_prefix("Key").filter(|_| typed.is_some() && !key.is_ascii()).unwrap_or(key);
        let listed = keymap.rows().find(|row| row.keys.iter().any(|ours| ours.eq_ignore_ascii_case(name)));
        // Digits go by position, as French keyboards need Shift to type them.
        let placed = |prefix| code.strip_prefix(prefix).and_then(only_char);
        let digit =
            placed("Digit").or(placed("Numpad")).or(typed).filter(|digit| ('1'..='9').contains(digit));
        let digit = digit.filter(|_| keymap.board != BoardKind::Big);
        // With Num Lock off, the number pad's keys have the arrows' names.
        let listed = listed.filter(|_| typed.is_some() || digit.is_none());
        listed.map(|row| row.command).or(digit.map(Self::Digit))
    }

    pub fn label(self, wording: usize) -> &'static str {
        self.row().and_then(|row| row.label.split('|').nth(wording)).unwrap_or_default()
    }

    /// Its first key, if it has any.
    pub fn key(self) -> &'static str {
        self.row().and_then(|row| row.keys.first()).unwrap_or(&"")
    }

    fn row(self) -> Option<&'static Row> {
        TABLE.iter().find(|row| row.command == self)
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
        ] {
            assert_eq!(on_play(key, code), Some(Command::Digit(digit)), "{key} {code}");
        }
    }

    #[test]
    fn letters_work_with_caps_lock_and_on_any_layout() {
        let boards = |activity| BoardKind::ALL.map(|board| Keymap { activity, board });
        for keymap in
            [Activity::Play, Activity::Analysis, Activity::Puzzles, Activity::Online, Activity::Daily]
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
