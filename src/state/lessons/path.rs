//! Every lesson, in order. Another needs only its entry here, and its cases in `lessons.ftl`.

use rules::{Mark, Round, Variant};

use super::aim::{Aim, TO_THE_END};
use crate::state::links::query::play_moves;

#[derive(Debug, PartialEq, Eq)]
pub struct Lesson {
    /// In links, in storage and in its messages.
    pub id: &'static str,
    /// As `Variant::setup` writes it.
    pub game: &'static str,
    /// The computer plays this one, to show the idea.
    pub idea: Task,
    /// How many moves of that, by both sides.
    pub shown: usize,
    pub tasks: &'static [Task],
    /// Whether the board points to the right square at first, and after a slip, so that nothing has to be read.
    pub is_wordless: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Task {
    /// The case of its messages.
    pub kind: &'static str,
    pub aim: Aim,
    /// Those that lead to it. The learner is X, so O has opened if their number is odd.
    moves: &'static str,
}

impl Lesson {
    /// The idea is number 0.
    pub fn task(&self, number: usize) -> Option<Task> {
        number.checked_sub(1).map_or(Some(self.idea), |index| self.tasks.get(index).copied())
    }

    pub fn start(&self, task: Task) -> Round<Variant> {
        let opened_by =
            |opener| play_moves(Round::of(Variant::from_setup(self.game)?, opener), task.moves).ok();
        let start = opened_by(Mark::X).and_then(|round| opened_by(Mark::BOTH[round.len() % 2]));
        start.expect("the tests play every task")
    }

    /// The next of the same game.
    pub fn following(&self) -> Option<&'static Self> {
        PATH.iter().skip_while(|lesson| lesson.id != self.id).nth(1).filter(|next| next.game == self.game)
    }
}

macro_rules! kinds {
    ($($name:ident: $kind:literal, $aim:expr;)*) => {$(
        const fn $name(moves: &'static str) -> Task {
            Task { kind: $kind, aim: $aim, moves }
        }
    )*};
}

kinds! {
    finish: "finish", Aim::Win(1);
    block: "block", Aim::Survive(1);
    win_first: "win-first", Aim::Win(1);
    center: "center", Aim::Center;
    reply: "reply", Aim::Survive(TO_THE_END);
    fork: "fork", Aim::Win(2);
    stop_fork: "stop-fork", Aim::Survive(TO_THE_END);
    draw: "draw", Aim::Draw;
    take: "take", Aim::TakeABoard;
    no_free_move: "no-free-move", Aim::GiveNoFreeMove;
    keep: "keep", Aim::GiveNoBoard;
    give_up: "give-up", Aim::Survive(1);
    save: "save", Aim::Survive(1);
    win_round: "win-round", Aim::Win(1);
    win_in_two: "win-in-two", Aim::Win(2);
    five: "five", Aim::Win(1);
    not_six: "not-six", Aim::Win(1);
    open_four: "open-four", Aim::Win(2);
    two_threes: "two-threes", Aim::Win(3);
    four_three: "four-three", Aim::Win(3);
    two_fours: "two-fours", Aim::Win(2);
    short_run: "run", Aim::Win(3);
    long_run: "run", Aim::Win(4);
    block_four: "block-four", Aim::Survive(1);
    block_three: "block-three", Aim::Survive(2);
    stop_two: "stop-two", Aim::Survive(3);
    race: "race", Aim::Win(2);
}

const fn send(moves: &'static str, board: char) -> Task {
    Task { kind: "send", aim: Aim::SendTo(board), moves }
}

const fn lesson(
    game: &'static str,
    id: &'static str,
    (idea, shown): (Task, usize),
    tasks: &'static [Task],
) -> Lesson {
    Lesson { id, game, idea, shown, tasks, is_wordless: false }
}

pub static PATH: [Lesson; 14] = [
    Lesson {
        is_wordless: true,
        ..lesson(
            "classic",
            "finish",
            (finish("1529"), 1),
            &[finish("4158"), finish("3591"), finish("7854"), finish("2183")],
        )
    },
    Lesson {
        is_wordless: true,
        ..lesson(
            "classic",
            "block",
            (block("152"), 1),
            &[block("758"), block("359"), block("513"), win_first("1425")],
        )
    },
    lesson("classic", "opening", (center(""), 2), &[center(""), reply("5"), reply("1"), reply("6")]),
    lesson("classic", "fork", (fork("1259"), 1), &[fork("5637"), fork("4628"), fork("1269"), fork("1593")]),
    lesson(
        "classic",
        "stop-fork",
        (stop_fork("159"), 2),
        &[stop_fork("254"), stop_fork("158"), stop_fork("519"), stop_fork("357")],
    ),
    lesson("classic", "draw", (draw("5193"), 5), &[draw(""), draw("5"), draw("1"), draw("2")]),
    lesson(
        "ultimate",
        "send",
        (send("15-55", '3'), 2),
        &[send("55-51", '9'), send("52-26", '4'), send("", '8')],
    ),
    lesson(
        "ultimate",
        "free-moves",
        (send("31-13-32-23-33-25", '3'), 2),
        &[
            take("22-24-41-13-31-12-21-11"),
            no_free_move("12-21-13-31-11-32-22-25"),
            no_free_move("31-13-32-21-12-23-33-22-42-16"),
        ],
    ),
    lesson(
        "ultimate",
        "giving-up",
        (send("11-12-21-15", '1'), 2),
        &[
            keep("11-12-23-33-31-18-83-39"),
            keep("12-23-31-13-33-32-21-19-92-29-93-35"),
            give_up(
                "92-21-12-23-32-22-13-33-35-52-11-53-31-51-39-91-93-82-98-81-96-63-95-71-43-72-42-73-41-62-64-88",
            ),
        ],
    ),
    lesson(
        "ultimate",
        "winning-line",
        (win_round("13-33-32-22-21-11-17-71-18-82-29-93-38-81-15-52-25-53"), 1),
        &[
            win_round("11-13-31-17-71-12-23-33-32-21-19-93-39-91-15-53-35-52-29-92"),
            win_round("72-22-26-63-32-23-31-12-24-42-25-52-33-62-71-11-15-51-13-43"),
            save("11-13-32-22-21-16-63-35-52-28-83-31-12-23-33-39-92-25"),
            win_in_two(
                "33-32-22-29-91-12-21-11-14-42-23-35-53-31-15-57-71-13-36-68-81-62-73-39-92-43-52-63-93-61-82-41",
            ),
        ],
    ),
    lesson(
        "gomoku",
        "fours",
        (open_four("g8-g7-h8-h9-i8-i6"), 3),
        &[
            five("h8-h7-g7-g9-i9-i7-f6-e5"),
            five("h7-g7-h9-i9-h6-i6-h10-g10"),
            not_six("e8-g9-f8-i9-g8-f7-i8-h7-j8-j7-f10-e6-g10-h11-h10-k9-i10-e10"),
            open_four("h8-h9-g9-g7-j6-j8"),
            open_four("f8-g9-g8-i9-h8-e8-h9-f6-h10-j7"),
        ],
    ),
    lesson(
        "gomoku",
        "two-threats",
        (two_threes("f8-g9-g8-i7-h6-f6-h7-j9"), 5),
        &[
            two_threes("f6-f8-g7-i7-h9-j10-h10-g10"),
            two_fours("e8-g9-f8-i10-g8-d8-h9-f6-h10-j7-h11-h12"),
            four_three("e8-g9-f8-i10-g8-d8-h9-f6-h10-j7"),
            four_three("h5-g6-h6-i7-h7-h4-i9-j11-j9-f10"),
        ],
    ),
    lesson(
        "gomoku",
        "run",
        (long_run("e8-d8-f8-h11-g8-k9-h9-e6-h10-i4-i6-e11-j6-f11"), 7),
        &[
            short_run("e8-d8-f8-h11-g8-l6-h9-k9-h10-e6-i6-i4-j6-e11-k6-f11"),
            short_run("f6-e5-g7-l9-h8-g12-j9-e9-k9-j5-g10-j6-g11-j7"),
            long_run("h11-h12-h10-k8-h9-i5-i8-f11-j8-d7-f7-k11-f6-k10"),
        ],
    ),
    lesson(
        "gomoku",
        "defend",
        (block_three("g7-g8-h9-h8-i6-i8"), 1),
        &[
            block_four("g8-f6-h7-g7-i10-i9-j7-j10"),
            block_three("g7-h6-i9-h7-j6-h9"),
            stop_two("g9-f8-i7-g8-f6-h6-j10-h7"),
            race("f10-g7-g10-h7-h10-i7"),
        ],
    ),
];
