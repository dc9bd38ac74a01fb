//! Actions: the faults that players report in other games, and random sequences.

use engine::{Dice, Opponent, classic::Plan, dice};
use rand::{RngExt, seq::IndexedRandom};
use reference::*;
use rules::*;

use super::support::{FRIENDS, read};
use crate::{
    state::{
        play::{
            players::{Mode, Players},
            score::{RoundResult, Score, Standing},
            table::{Action, Event, Occasion, Refusal, Table},
        },
        saved::versions::write,
    },
    text::cast::Cast,
    text::play::table::note,
};

/// A table with the computer in its seat, and the score that its endings add up to.
struct Sitting {
    table: Table<Classic>,
    score: Score,
    dice: Dice,
}

impl Sitting {
    fn new(table: Table<Classic>) -> Self {
        Self { table, score: Score::default(), dice: dice(0) }
    }

    fn act(&mut self, action: Action<Classic>) -> Event<Square> {
        let event = self.table.apply(action, Occasion::default());
        if let Event::Ended(result) = event {
            self.score.count(result);
        }
        event
    }

    fn press(&mut self, digits: &str) {
        for digit in digits.chars() {
            self.act(Action::Play(Square::from_digit(digit).unwrap()));
        }
    }

    /// The computer's move in `position`, whether or not that is on the table.
    fn answer_to(&mut self, position: Classic) -> Action<Classic> {
        let square = Plan::of(self.table.players().opponent, position).choose(&mut self.dice);
        Action::Answer(position, square.unwrap_or(Square::CENTER))
    }

    fn reply(&mut self) -> Event<Square> {
        let answer = self.answer_to(self.table.position());
        self.act(answer)
    }

    fn tally(&self) -> [u32; 3] {
        [self.score.x, self.score.o, self.score.draws]
    }
}

fn tap(digit: u32, result_age_ms: u32) -> Action<Classic> {
    Action::Tap { place: square(digit), result_age_ms }
}

#[test]
fn two_lines_at_once_score_one_point() {
    let mut sitting = Sitting::new(Table::new(Classic::default(), FRIENDS));
    sitting.press("123457689");
    assert_eq!(sitting.table.round().position().board().complete_lines().count(), 2);
    assert_eq!(sitting.tally(), [1, 0, 0]);
}

#[test]
fn only_a_tap_after_a_second_clears_a_result() {
    let mut sitting = Sitting::new(Table::new(Classic::default(), FRIENDS));
    sitting.press("142536");
    sitting.act(tap(6, 999));
    assert_eq!(sitting.table.round(), round("14253"));
    assert_eq!(sitting.act(tap(6, 1000)), Event::Started);
    assert_eq!(sitting.table.round(), Round::new(Mark::O));
    assert_eq!(sitting.tally(), [1, 0, 0]);
}

#[test]
fn taps_during_the_computers_pause_do_nothing() {
    let mut sitting = Sitting::new(Table::default());
    for digit in [5, 5, 1] {
        sitting.act(tap(digit, 9_999));
    }
    assert_eq!(sitting.table.round(), round("5"));
}

#[test]
fn a_reply_to_an_abandoned_position_never_lands() {
    for interruption in [Action::Restart, Action::ChangePlayers(FRIENDS)] {
        let mut sitting = Sitting::new(Table::default());
        sitting.press("5");
        let stale = sitting.answer_to(sitting.table.position());
        sitting.act(interruption);
        assert_eq!(sitting.act(stale), Event::Ignored);
    }
}

#[test]
fn undo_takes_back_the_reply_too_but_not_the_computers_opening() {
    let mut sitting = Sitting::new(Table::default());
    sitting.press("5");
    assert_eq!(sitting.act(Action::Undo), Event::Undone(1));
    sitting.press("5");
    sitting.reply();
    assert_eq!(sitting.act(Action::Undo), Event::Undone(2));
    assert_eq!(sitting.table.round(), Round::default());
    sitting.act(Action::Restart);
    sitting.reply();
    assert_eq!(sitting.act(Action::Undo), Event::Refused(Refusal::NothingToUndo));
    assert_eq!(sitting.table.standing(), Standing::Ranked);
}

#[test]
fn the_computer_opens_once() {
    let mut sitting = Sitting::new(Table::default());
    sitting.act(Action::Restart);
    assert!(matches!(sitting.reply(), Event::Moved(Mark::O)));
    assert_eq!(sitting.reply(), Event::Ignored);
}

#[test]
fn a_draw_or_a_loss_ends_the_streak() {
    let (win, loss, draw) = (Outcome::Win(Mark::X), Outcome::Win(Mark::O), Outcome::Draw);
    let mut score = Score::default();
    let mut streaks = Vec::new();
    for outcome in [win, win, draw, win, loss, win] {
        score.count(RoundResult {
            outcome,
            players: Players::default(),
            standing: Standing::Ranked,
            id: None,
        });
        streaks.push(score.record.streak);
    }
    assert_eq!(streaks, [1, 2, 0, 1, 0, 1]);
    let record = score.record;
    assert_eq!([record.wins, record.losses, record.draws, record.best_streak], [4, 1, 1, 2]);
}

#[test]
fn a_linked_round_counts_in_the_tally_only() {
    let mut sitting = Sitting::new(Table::linked(round("1425"), Players::default()));
    sitting.press("3");
    assert_eq!(sitting.score, Score { x: 1, ..Score::default() });
    assert_eq!(Table::linked(round("5"), Players::default()).standing(), Standing::Ranked);
}

#[test]
fn full_counters_do_not_wrap() {
    let mut sitting = Sitting::new(Table::new(Classic::default(), FRIENDS));
    sitting.score.x = u32::MAX;
    sitting.press("14253");
    assert_eq!(sitting.score.x, u32::MAX);
}

#[test]
fn undo_straight_after_any_slip_brings_back_round_players_and_standing() {
    let rulebook = Players { opponent: Opponent::Rulebook, ..Players::default() };
    let as_o = Players { you: Mark::O, ..Players::default() };
    let slips = [
        Action::Restart,
        Action::ChangePlayers(FRIENDS),
        Action::ChangePlayers(rulebook),
        Action::ChangePlayers(as_o),
        Action::Open(round(""), rulebook, Standing::Ranked),
        Action::Open(round("14253"), FRIENDS, Standing::Linked),
    ];
    for (slip, second_slip) in slips.into_iter().flat_map(|slip| slips.map(|second| (slip, second))) {
        let mut sitting = Sitting::new(Table::default());
        sitting.press("5");
        sitting.reply();
        let before = sitting.table;
        for action in [slip, second_slip] {
            sitting.act(action);
            sitting.reply();
            assert!(
                note(&sitting.table, &Cast::of(Classic::default()), true).contains("Undo brings back"),
                "{action:?}"
            );
        }
        sitting.table = read(&write(&sitting.table)).unwrap();
        assert_eq!(sitting.act(Action::Undo), Event::Restored);
        assert_eq!((sitting.table, sitting.score), (before, Score::default()));
    }
}

#[test]
fn a_move_in_the_new_round_lets_go_of_the_replaced_one() {
    let mut sitting = Sitting::new(Table::new(Classic::default(), FRIENDS));
    sitting.press("51");
    sitting.act(Action::Restart);
    sitting.press("9");
    assert_eq!(sitting.act(Action::Undo), Event::Undone(1));
    assert_eq!(sitting.act(Action::Undo), Event::Refused(Refusal::NothingToUndo));
}

#[test]
fn choosing_an_opponent_leaves_a_two_player_round_alone() {
    let mut sitting = Sitting::new(Table::new(Classic::default(), FRIENDS));
    sitting.press("51");
    sitting.act(Action::ChangePlayers(Players { opponent: Opponent::Easy, ..FRIENDS }));
    assert_eq!((sitting.table.round(), sitting.table.players().opponent), (round("51"), Opponent::Easy));
}

#[test]
fn a_lost_round_stays_counted_and_its_retry_counts_nowhere() {
    let mut sitting = Sitting::new(Table::new(
        Classic::default(),
        Players { opponent: Opponent::Perfect, ..Players::default() },
    ));
    let lose = |sitting: &mut Sitting, digits: &str| {
        for digit in digits.split_inclusive(|_| true) {
            sitting.press(digit);
            sitting.reply();
        }
        assert_eq!(sitting.table.round().outcome(), Some(Outcome::Win(Mark::O)));
    };
    lose(&mut sitting, "129");
    let counted = sitting.score;
    assert_eq!((counted.o, counted.record.losses), (1, 1));
    assert_eq!(sitting.act(Action::Undo), Event::Undone(2));
    sitting.act(Action::Hint);
    sitting.act(Action::Undo);
    lose(&mut sitting, "29");
    assert_eq!(sitting.score, counted);
}

fn random_action(dice: &mut Dice, seen: &[Classic]) -> Action<Classic> {
    let square = square(dice.random_range(1..=9));
    match dice.random_range(0..100) {
        0..2 => Action::Restart,
        2..4 => Action::ChangePlayers(Players {
            mode: *[Mode::Computer, Mode::Human].choose(dice).unwrap(),
            opponent: *Opponent::CLASSIC.choose(dice).unwrap(),
            is_matched: false,
            you: *Mark::BOTH.choose(dice).unwrap(),
        }),
        4..7 => Action::Undo,
        7..8 => Action::Hint,
        8..10 => Action::Answer(*seen.choose(dice).unwrap(), square),
        10..40 => Action::Answer(*seen.last().unwrap(), square),
        40..70 => Action::Tap { place: square, result_age_ms: dice.random_range(0..1_400) },
        _ => Action::Play(square),
    }
}

#[test]
fn no_sequence_of_actions_breaks_a_rule_or_scores_a_round_twice() {
    let legal = Mark::BOTH.map(reachable);
    let mut rounds_finished = 0;
    for seed in 0..200 {
        let (mut sitting, mut dice) = (Sitting::new(Table::default()), dice(seed));
        let mut seen = vec![sitting.table.round().position()];
        let (mut expected, mut expected_ranked, mut counted) = ([0; 3], 0, false);
        let (mut helped, mut replaced) = (false, None);
        for _ in 0..300 {
            let (before, action) = (sitting.table, random_action(&mut dice, &seen));
            let event = sitting.act(action);
            let (round, position) = (sitting.table.round(), sitting.table.round().position());
            let context = format!("seed {seed}: {action:?} on {before:?}");
            assert!(legal[round.opener() as usize].contains(&position), "{context}");
            match event {
                Event::Moved(..) | Event::Ended(_) => {
                    assert_eq!(before.round().play(round.last_move().unwrap()), Ok(round), "{context}");
                    let by_computer = before.players().computer() == Some(!position.turn());
                    assert_eq!(
                        by_computer,
                        action == Action::Answer(before.position(), round.last_move().unwrap()),
                        "{context}"
                    );
                    replaced = replaced.filter(|_| by_computer);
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
                    replaced =
                        replaced.or(before.is_under_way().then_some((before.round(), counted, helped)));
                    (counted, helped) = (false, false);
                }
                Event::Restored => {
                    let brought_back;
                    (brought_back, counted, helped) = replaced.take().unwrap();
                    assert_eq!(round, brought_back, "{context}");
                }
                Event::Undone(count) => {
                    assert!((1..=2).contains(&count), "{context}");
                    assert_eq!(round, before.round().up_to(before.round().len() - count), "{context}");
                    assert_eq!(sitting.table.awaited(), None, "{context}");
                    helped = true;
                }
                Event::Hinted => {
                    assert!(round == before.round() && sitting.table.wants_hint(), "{context}");
                    helped = true;
                }
                Event::Refused(_) => assert_eq!(sitting.table, before, "{context}"),
                Event::Ignored => assert_eq!(round, before.round(), "{context}"),
            }
            if position.outcome().is_some() && !counted {
                expected[column(position)] += 1;
                expected_ranked += u32::from(before.players().mode == Mode::Computer && !helped);
                rounds_finished += 1;
                counted = true;
            }
            let record = sitting.score.record;
            assert_eq!(sitting.tally(), expected, "{context}");
            assert_eq!(record.wins + record.losses + record.draws, expected_ranked, "{context}");
            seen.push(position);
        }
    }
    assert!(rounds_finished > 500, "only {rounds_finished} rounds were played out");
}
