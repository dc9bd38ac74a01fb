//! Actions: the faults that players report in other games, and random sequences.

use rand::{RngExt, seq::IndexedRandom};

use super::*;

/// A game and its score, joined as the Play page joins them.
struct Table {
    game: Game,
    score: Score,
    dice: Dice,
}

impl Table {
    fn new(game: Game) -> Self {
        Self { game, score: Score::default(), dice: dice(0) }
    }

    fn act(&mut self, action: Action) -> Event {
        let (game, event) = self.game.apply(action, &mut self.dice);
        self.game = game;
        if let Event::Moved(..) = event {
            self.score.add(game);
        }
        event
    }

    fn press(&mut self, digits: &str) {
        for digit in digits.chars() {
            self.act(Action::Play(Square::from_digit(digit).unwrap()));
        }
    }

    fn reply(&mut self) -> Event {
        self.act(Action::Reply(self.game.round().position()))
    }

    fn tally(&self) -> [u32; 3] {
        [self.score.x, self.score.o, self.score.draws]
    }
}

fn tap(digit: u32, result_age_ms: u32) -> Action {
    Action::Tap { square: square(digit), result_age_ms }
}

#[test]
fn two_lines_at_once_score_one_point() {
    let mut table = Table::new(Game::new(FRIENDS));
    table.press("123457689");
    assert_eq!(table.game.round().position().board().complete_lines().count(), 2);
    assert_eq!(table.tally(), [1, 0, 0]);
}

#[test]
fn only_a_tap_after_700_ms_clears_a_result() {
    let mut table = Table::new(Game::new(FRIENDS));
    table.press("142536");
    table.act(tap(6, 699));
    assert_eq!(table.game.round(), round("14253"));
    assert_eq!(table.act(tap(6, 700)), Event::Started);
    assert_eq!(table.game.round(), Round::new(Mark::O));
    assert_eq!(table.tally(), [1, 0, 0]);
}

#[test]
fn taps_during_the_computers_pause_do_nothing() {
    let mut table = Table::new(Game::default());
    for digit in [5, 5, 1] {
        table.act(tap(digit, 9_999));
    }
    assert_eq!(table.game.round(), round("5"));
}

#[test]
fn a_reply_to_an_abandoned_position_never_lands() {
    for interruption in [Action::Restart, Action::ChangePlayers(FRIENDS)] {
        let mut table = Table::new(Game::default());
        table.press("5");
        let stale = table.game.awaiting_reply().unwrap();
        table.act(interruption);
        assert_eq!(table.act(Action::Reply(stale)), Event::Ignored);
    }
}

#[test]
fn undo_takes_back_the_reply_too_but_not_the_computers_opening() {
    let mut table = Table::new(Game::default());
    table.press("5");
    assert_eq!(table.act(Action::Undo), Event::Undone(1));
    table.press("5");
    table.reply();
    assert_eq!(table.act(Action::Undo), Event::Undone(2));
    assert_eq!(table.game.round(), Round::default());
    table.act(Action::Restart);
    table.reply();
    assert_eq!(table.act(Action::Undo), Event::Refused(Refusal::NothingToUndo));
    assert_eq!(table.game.standing(), Standing::Ranked);
}

#[test]
fn the_computer_opens_once() {
    let mut table = Table::new(Game::default());
    table.act(Action::Restart);
    assert!(matches!(table.reply(), Event::Moved(Mark::O, _)));
    assert_eq!(table.reply(), Event::Ignored);
}

#[test]
fn a_draw_or_a_loss_ends_the_streak() {
    let (win, loss, draw) = ("14253", "142596", "123546879");
    let mut score = Score::default();
    let mut streaks = Vec::new();
    for moves in [win, win, draw, win, loss, win] {
        let finished = format!(
            r#"{{"version":1,"round":{{"first":"x","moves":"{moves}"}},"players":{{"mode":"computer","opponent":"easy","you":"x"}},"standing":"ranked"}}"#
        );
        score.add(crate::game::saved::read(&finished).unwrap());
        streaks.push(score.record.streak);
    }
    assert_eq!(streaks, [1, 2, 0, 1, 0, 1]);
    let record = score.record;
    assert_eq!([record.wins, record.losses, record.draws, record.best_streak], [4, 1, 1, 2]);
}

#[test]
fn a_linked_round_counts_in_the_tally_only() {
    let mut table = Table::new(Game::linked(round("1425"), Players::default()));
    table.press("3");
    assert_eq!(table.score, Score { x: 1, ..Score::default() });
    assert_eq!(Game::linked(round("5"), Players::default()).standing(), Standing::Ranked);
}

#[test]
fn full_counters_do_not_wrap() {
    let mut score = Score { x: u32::MAX, ..Score::default() };
    score.add(Game::linked(round("14253"), FRIENDS));
    assert_eq!(score.x, u32::MAX);
}

fn random_action(dice: &mut Dice, seen: &[Position]) -> Action {
    let square = square(dice.random_range(1..=9));
    match dice.random_range(0..100) {
        0..2 => Action::Restart,
        2..4 => Action::ChangePlayers(Players {
            mode: *[Mode::Computer, Mode::Human].choose(dice).unwrap(),
            opponent: *Opponent::ALL.choose(dice).unwrap(),
            you: *Mark::BOTH.choose(dice).unwrap(),
        }),
        4..7 => Action::Undo,
        7..8 => Action::Hint,
        8..10 => Action::Reply(*seen.choose(dice).unwrap()),
        10..35 => Action::Reply(*seen.last().unwrap()),
        35..70 => Action::Tap { square, result_age_ms: dice.random_range(0..1_400) },
        _ => Action::Play(square),
    }
}

#[test]
fn no_sequence_of_actions_breaks_a_rule_or_scores_a_round_twice() {
    let legal = Mark::BOTH.map(reachable);
    let mut rounds_finished = 0;
    for seed in 0..200 {
        let (mut table, mut dice) = (Table::new(Game::default()), dice(seed));
        let mut seen = vec![table.game.round().position()];
        let (mut expected, mut expected_ranked, mut counted) = ([0; 3], 0, false);
        let mut helped = false;
        for _ in 0..300 {
            let (before, action) = (table.game, random_action(&mut dice, &seen));
            let event = table.act(action);
            let (round, position) = (table.game.round(), table.game.round().position());
            let context = format!("seed {seed}: {action:?} on {before:?}");
            assert!(legal[round.opener() as usize].contains(&position), "{context}");
            match event {
                Event::Moved(mark, square) => {
                    assert_eq!(before.round().play(square), Ok(round), "{context}");
                    let by_computer = before.players().computer() == Some(mark);
                    assert_eq!(by_computer, action == Action::Reply(before.round().position()), "{context}");
                }
                Event::Started => {
                    let opener = match action {
                        Action::ChangePlayers(_) => Mark::X,
                        Action::Restart | Action::Tap { result_age_ms: 700.., .. } => {
                            !before.round().opener()
                        }
                        _ => panic!("{context}"),
                    };
                    assert_eq!(round, Round::new(opener), "{context}");
                    (counted, helped) = (false, false);
                }
                Event::Undone(count) => {
                    assert!(before.round().outcome().is_none() && (1..=2).contains(&count), "{context}");
                    assert_eq!(round, before.round().first_moves(before.round().len() - count), "{context}");
                    assert_eq!(table.game.awaiting_reply(), None, "{context}");
                    helped = true;
                }
                Event::Hinted => {
                    assert!(round == before.round() && table.game.hint().is_some(), "{context}");
                    helped = true;
                }
                Event::Refused(_) | Event::Ignored => assert_eq!(table.game, before, "{context}"),
            }
            if position.outcome().is_some() && !counted {
                expected[column(position)] += 1;
                expected_ranked += u32::from(before.players().mode == Mode::Computer && !helped);
                rounds_finished += 1;
                counted = true;
            }
            let record = table.score.record;
            assert_eq!(table.tally(), expected, "{context}");
            assert_eq!(record.wins + record.losses + record.draws, expected_ranked, "{context}");
            seen.push(position);
        }
    }
    assert!(rounds_finished > 500, "only {rounds_finished} rounds were played out");
}
