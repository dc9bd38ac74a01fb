//! What a manager is told, with a clock that goes by work.

use std::{cell::Cell, time::Duration};

use piskvork::{Answer, Session, serve};

/// The answers to the `lines`, which have `|` between them, each with the time that it took.
fn timed(lines: &str) -> Vec<(String, u128)> {
    let mut session = Session::new("1.2", 7);
    let answer = |line| {
        let now = Cell::new(Duration::ZERO);
        let answer = session.hear(line, &|| now.replace(now.get() + Duration::from_millis(5)));
        if let Answer::Line(text) = answer { Some((text, now.get().as_millis())) } else { None }
    };
    lines.split('|').filter_map(answer).collect()
}

fn last(lines: &str) -> String {
    timed(&format!("INFO timeout_turn 200|{lines}")).pop().unwrap().0
}

/// In row 0 this engine has three stones, a gap at 3 and two more. Its opponent has four in row 9, which 4,9 would complete.
const SIX_OR_A_BLOCK: &str = "BOARD|0,9,2|1,9,2|2,9,2|3,9,2|14,14,2|0,0,1|1,0,1|2,0,1|4,0,1|5,0,1|DONE";

#[test]
fn six_wins_only_under_rule_0_whenever_the_rule_is_told() {
    assert_eq!(last(&format!("START 15|{SIX_OR_A_BLOCK}")), "3,0");
    assert_eq!(last(&format!("START 15|INFO rule 1|{SIX_OR_A_BLOCK}")), "4,9");
    assert_eq!(last(&format!("INFO rule 1|START 15|RESTART|{SIX_OR_A_BLOCK}")), "4,9");
    assert_eq!(last(&format!("INFO rule 1|INFO timeout_turn 0|START 15|{SIX_OR_A_BLOCK}")), "4,9");
}

#[test]
fn a_takeback_and_a_refused_command_leave_the_board_as_the_manager_has_it() {
    let blocked = format!("INFO rule 1|START 15|{SIX_OR_A_BLOCK}");
    assert_eq!(last(&format!("{blocked}|TURN 4,9")), "ERROR 4,9 already has a stone");
    assert_eq!(last(&format!("{blocked}|TAKEBACK 4,9|TAKEBACK 14,14|TURN 13,13")), "4,9");
    assert_eq!(
        last(&format!("{blocked}|TAKEBACK 4,9|TAKEBACK 14,14|START 20|BOARD|x|DONE|TURN 0,0|TURN 13,13")),
        "4,9"
    );
}

#[test]
fn in_swap2_it_takes_the_better_color_and_plays_on() {
    let stones = |answer: String| answer.split(' ').filter(|word| word.contains(',')).count();
    assert_eq!(stones(last("START 15|SWAP2BOARD|DONE")), 3);
    assert_eq!(last("START 15|SWAP2BOARD|7,7|0,0|8,7|DONE"), "SWAP");
    assert_eq!(last("START 15|SWAP2BOARD|7,7|0,0|8,7|14,0|7,8|DONE"), "SWAP");
    assert_eq!(stones(last("START 15|SWAP2BOARD|0,0|7,7|14,14|DONE")), 1);
    assert_eq!(stones(last("START 15|SWAP2BOARD|0,0|7,7|14,14|8,7|0,14|DONE")), 1);
    assert_eq!(last("START 15|SWAP2BOARD|7,7|0,0|8,7|DONE|TURN 8,7"), "ERROR 8,7 already has a stone");
}

#[test]
fn each_fault_is_named_once_it_can_be() {
    for (lines, answer) in [
        ("START 20", "ERROR size 20 is not supported, only 5 to 15"),
        ("START", "ERROR expected something like 15"),
        ("BEGIN", "ERROR START must come first"),
        ("RECTSTART 15,15", "UNKNOWN there is no command RECTSTART"),
        ("DONE", "UNKNOWN"),
        ("START 15|INFO rule 4|BEGIN", "ERROR rule 4 is not supported"),
        ("START 15|INFO rule 2|SWAP2BOARD|DONE", "ERROR rule 2 is not supported"),
        ("START 15|INFO time_left soon|TURN 7,7", "ERROR INFO time_left needs a whole number"),
        ("START 15|INFO max_memory 1000000|BEGIN", "ERROR max_memory is too small"),
        ("START 10|INFO rule 1|BEGIN", "ERROR rule 1 is supported only at size 15"),
        ("START 10|SWAP2BOARD|DONE", "ERROR Swap2 is supported only at size 15"),
        ("START 10|TURN 10,0", "ERROR 10,0 is off the board, which runs from 0 to 9"),
        ("START 15|TURN -1,99999999999999999999", "ERROR expected something like 7,7"),
        ("START 15|TAKEBACK 1,1", "ERROR 1,1 has no stone"),
        ("START 15|BOARD|1,1,3|2,2,1|DONE", "ERROR a stone is 1"),
        ("START 15|BOARD|1,1,1|DONE", "ERROR with 1 stones against 0"),
        ("START 15|SWAP2BOARD|1,1|DONE", "ERROR SWAP2BOARD takes 0, 3 or 5 stones, not 1"),
        (
            "START 9|BOARD|0,0,2|1,0,2|2,0,2|3,0,2|4,0,2|8,8,2|0,2,1|2,2,1|4,2,1|6,2,1|8,2,1|DONE",
            "ERROR the game is over",
        ),
    ] {
        let answers = timed(lines);
        assert!(answers.last().unwrap().0.starts_with(answer), "{lines}: {answers:?}");
        assert!(answers.iter().rev().skip(1).all(|(text, _)| text == "OK"), "{lines}: {answers:?}");
    }
}

#[test]
fn it_uses_much_of_its_time_and_never_all() {
    for (limits, range) in [
        ("INFO timeout_turn 1000", 500..900),
        ("INFO timeout_turn 1000|INFO timeout_match 0|INFO time_left 2147483647", 500..900),
        ("INFO timeout_turn 1000|INFO timeout_match 0|INFO time_left 0", 500..900),
        ("INFO timeout_match 4000", 100..300),
        ("INFO timeout_match 100000|INFO time_left 4000", 100..300),
        ("INFO time_left -5", 0..100),
        ("INFO timeout_turn 0", 0..100),
    ] {
        for asked in ["TURN 7,7", "SWAP2BOARD|DONE", "SWAP2BOARD|0,0|7,7|14,14|DONE"] {
            let (answer, ms) = timed(&format!("START 15|{limits}|{asked}")).pop().unwrap();
            assert!(answer.contains(',') && ms < range.end, "{limits}|{asked}: {answer} after {ms}");
            assert!(ms >= range.start || !asked.starts_with("TURN"), "{limits}: {ms}");
        }
    }
}

#[test]
fn lines_may_be_untidy_or_too_long_and_nothing_follows_end() {
    let input = [
        b"\xef\xbb\xbf start  15 \r\n\r\nINFO folder \xff\r\n",
        &[b'x'; 10_000][..],
        b"\nabout\nEND\nABOUT\n",
    ]
    .concat();
    let mut output = Vec::new();
    serve("1.2", &input[..], &mut output).unwrap();
    let output = String::from_utf8(output).unwrap();
    let lines: Vec<_> = output.lines().map(|line| line.trim_end_matches('x')).collect();
    assert_eq!(lines, ["OK", "UNKNOWN there is no command ", r#"name="tictactoe", version="1.2""#]);
}
