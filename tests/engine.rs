//! Drives `tictactoe engine` as a manager would, through whole games on a short clock.

#![cfg(all(unix, feature = "ssr"))]

use std::{
    io::{BufRead, BufReader, Lines, Write},
    os::unix::fs::symlink,
    process::{Child, ChildStdout, Command, Stdio},
    time::Instant,
};

use rules::{Big, Grid, Mark, Point, Rules, Shape};

const PROGRAM: &str = env!("CARGO_BIN_EXE_tictactoe");
const TURN_MS: u128 = 500;
const MATCH_MS: u128 = 2_000;

struct Brain {
    process: Child,
    answers: Lines<BufReader<ChildStdout>>,
    ms_left: u128,
    /// Whether it knows every stone but the last.
    is_up_to_date: bool,
}

impl Brain {
    fn start(command: &mut Command) -> Self {
        let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let answers = BufReader::new(process.stdout.take().unwrap()).lines();
        let mut brain = Self { process, answers, ms_left: 0, is_up_to_date: false };
        assert_eq!(brain.ask("START 15"), "OK");
        brain
    }

    fn tell(&mut self, lines: &str) {
        let text = format!("{lines}\n").replace('\n', "\r\n");
        self.process.stdin.as_ref().unwrap().write_all(text.as_bytes()).unwrap();
    }

    fn ask(&mut self, lines: &str) -> String {
        self.tell(lines);
        self.answers.next().unwrap().unwrap()
    }

    fn restart(&mut self, board: Big) {
        assert_eq!(self.ask("RESTART"), "OK");
        let rule = u8::from(board.is_exact());
        self.tell(&format!("INFO timeout_turn {TURN_MS}\nINFO timeout_match {MATCH_MS}\nINFO max_memory 83886080\nINFO rule {rule}"));
        (self.ms_left, self.is_up_to_date) = (MATCH_MS, false);
    }

    fn ask_on_the_clock(&mut self, lines: &str) -> String {
        let asked = Instant::now();
        let answer = self.ask(&format!("INFO time_left {}\n{lines}", self.ms_left));
        let ms = asked.elapsed().as_millis();
        assert!(ms < TURN_MS.min(self.ms_left), "{ms} ms of {} for {lines}", self.ms_left);
        self.ms_left -= ms;
        answer
    }

    fn end(mut self) {
        self.tell("END");
        assert!(self.process.wait().unwrap().success() && self.answers.next().is_none());
    }
}

struct Game {
    position: Big,
    stones: Vec<Point>,
}

fn written(point: Point) -> String {
    format!("{},{}", point.column(), point.row())
}

impl Game {
    fn play(&mut self, answer: &str) {
        for word in answer.split(' ') {
            let point = self.position.places().find(|&point| written(point) == word).expect(answer);
            self.position = self.position.play(point).expect(answer);
            self.stones.push(point);
        }
    }

    /// Leaves Black first among the `brains`.
    fn swap2(&mut self, brains: &mut [Brain; 2]) {
        for asked in [0, 1, 0] {
            let listed: String = self.stones.iter().map(|&point| written(point) + "\n").collect();
            let answer = brains[asked].ask_on_the_clock(&format!("SWAP2BOARD\n{listed}DONE"));
            if answer != "SWAP" {
                self.play(&answer);
            }
            if !answer.contains(' ') {
                assert!(!listed.is_empty(), "{answer}");
                return brains.rotate_left(usize::from((asked == 1) == (answer == "SWAP")));
            }
            assert_eq!(self.stones.len(), [3, 5][asked]);
        }
    }

    fn finish(&mut self, brains: &mut [Brain; 2]) {
        while self.position.outcome().is_none() {
            let (turn, position) = (self.position.turn(), self.position);
            let brain = &mut brains[usize::from(turn == Mark::O)];
            let owned = |&point: &Point| {
                format!("{},{}\n", written(point), 2 - u8::from(position.mark_on(point) == Some(turn)))
            };
            let command = match self.stones.last() {
                None => "BEGIN".into(),
                Some(&last) if brain.is_up_to_date || self.stones.len() == 1 => {
                    format!("TURN {}", written(last))
                }
                Some(_) => format!("BOARD\n{}DONE", self.stones.iter().rev().map(owned).collect::<String>()),
            };
            let (answer, count) = (brain.ask_on_the_clock(&command), self.stones.len());
            brain.is_up_to_date = true;
            self.play(&answer);
            assert_eq!(self.stones.len(), count + 1, "{answer}");
            assert!(
                position.threats(turn).next().is_none() || self.position.outcome().is_some(),
                "{answer} missed a five"
            );
        }
    }
}

#[test]
fn whole_games_under_both_rules_and_swap2_have_no_late_or_illegal_move() {
    let folder = tempfile::tempdir().unwrap();
    let renamed = folder.path().join("pbrain-tictactoe");
    symlink(PROGRAM, &renamed).unwrap();
    let mut brains =
        [Brain::start(Command::new(PROGRAM).arg("engine")), Brain::start(&mut Command::new(renamed))];
    for board in [Big::new(Shape::new(15, None).unwrap()), Big::exact()] {
        for has_swap2 in [false, true] {
            brains.iter_mut().for_each(|brain| brain.restart(board));
            let mut game = Game { position: board, stones: Vec::new() };
            if has_swap2 {
                game.swap2(&mut brains);
            }
            game.finish(&mut brains);
        }
    }
    brains.into_iter().for_each(Brain::end);
}
