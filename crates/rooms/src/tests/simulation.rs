//! Whole lessons, seeded, through the pure tournament and its rooms.

use std::collections::{HashMap, HashSet};

use protocol::{
    Code, Ending, Person, TournamentCode, Wish,
    tournament::{Order, Phase, Role, Standing},
};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use rules::{Mark, Outcome, Rules};

use super::support::{HOST, hash};
use crate::{
    room::{GRACE, Room},
    secret::SecretHash,
    time::{MINUTE, Millis, SECOND},
    tournament::{Ask, Finished, Settings, Tournament},
};

const TICK: Millis = 500;
const LESSON_MINUTES: u32 = 15;
const CLOCK: u32 = 30;

pub fn order(order: Order, player: Option<usize>) -> Ask {
    Ask::Order { order, player, minutes: None, device: None }
}

pub fn seat(id: usize) -> SecretHash {
    hash(&format!("the secret of player {id}"))
}

pub fn waiting(players: usize) -> Tournament {
    let settings =
        Settings { game: "classic".into(), minutes: LESSON_MINUTES, clock: CLOCK, typed_names: true };
    let mut tournament = Tournament::new(TournamentCode::from_random(7), settings, hash(HOST), 0);
    (0..players).for_each(|id| tournament.grant(&seat(id), &Ask::Join(Person::generated(1)), 0).unwrap());
    tournament
}

#[derive(Clone, Default)]
struct Pupil {
    longest_thought: Millis,
    leaves: Option<Millis>,
    points: u32,
    /// For each round: the opponent, and whether the pupil opened.
    rounds: Vec<(usize, bool)>,
    free_since: Option<Millis>,
    longest_wait: Millis,
}

struct Lesson {
    tournament: Tournament,
    pupils: Vec<Pupil>,
    /// With when the next move comes, and when it began.
    rooms: Vec<(Room, Millis, Millis)>,
    longest_round: Millis,
    dice: StdRng,
}

impl Lesson {
    /// Unless it is `steady`, one pupil in five is slow, and one in ten leaves.
    fn run(players: usize, steady: bool, seed: u64) -> Self {
        let mut dice = StdRng::seed_from_u64(seed);
        let mut pupil = |_| Pupil {
            longest_thought: if !steady && dice.random_ratio(1, 5) { 32 * SECOND } else { 4 * SECOND },
            leaves: (!steady && dice.random_ratio(1, 10)).then(|| dice.random_range(0..15 * MINUTE)),
            free_since: Some(0),
            ..Pupil::default()
        };
        let pupils = (0..players).map(&mut pupil).collect();
        let mut lesson =
            Self { tournament: waiting(players), pupils, rooms: Vec::new(), longest_round: 0, dice };
        let ids: HashMap<_, _> = (0..players).map(|id| (seat(id), id)).collect();
        lesson.tournament.grant(&hash(HOST), &order(Order::Start, None), 0).unwrap();
        for now in (0..).map(|tick| tick * TICK) {
            lesson.tick(&ids, now);
            if lesson.tournament.state.phase == Phase::Over {
                break;
            }
            assert!(now <= Millis::from(LESSON_MINUTES + 2) * MINUTE);
        }
        lesson
    }

    fn tick(&mut self, ids: &HashMap<SecretHash, usize>, now: Millis) {
        let id = |room: &Room, mark| ids[&room.side(mark).unwrap().seat];
        let is_here = |pupil: &Pupil| pupil.leaves.is_none_or(|leaves| now < leaves);
        let mut finished = Vec::new();
        for (room, due, began) in &mut self.rooms {
            let turn = room.round.position().turn();
            if now >= *due && is_here(&self.pupils[id(room, turn)]) {
                let name = room.view(None, None, now).legal.choose(&mut self.dice).unwrap().clone();
                let wish = Wish::Move { round: room.round_number, number: room.round.len() as u32 + 1, name };
                *room = room.grant(turn, &wish, now).unwrap().unwrap();
                *due = now + self.dice.random_range(0..self.pupils[id(room, !turn)].longest_thought);
            }
            // These pupils have no link to allow for.
            if room.ending().is_none()
                && let Some(changed) = room.timed_out(now + GRACE).or_else(|| {
                    self.tournament.is_closed(now).then(|| self.tournament.adjusted(room, now))?
                })
            {
                *room = changed;
            }
            let Some(outcome) = room.outcome() else { continue };
            for mark in Mark::BOTH {
                let pupil = &mut self.pupils[id(room, mark)];
                pupil.points +=
                    if outcome == Outcome::Win(mark) { 2 } else { u32::from(outcome == Outcome::Draw) };
                pupil.free_since = Some(now);
            }
            self.longest_round = self.longest_round.max(now - *began);
            finished.push(Finished {
                room: room.code.to_string(),
                outcome,
                was_on_time: room.ending() == Some(Ending::Time),
                was_given_up: false,
            });
        }
        self.rooms.retain(|(room, ..)| room.ending().is_none());
        // As two servers would report them.
        (0..2).for_each(|_| self.tournament.count(&finished, now));
        for (id, pupil) in self.pupils.iter().enumerate() {
            if self.tournament.state.entrants[id].role == Role::Resting && is_here(pupil) {
                self.tournament.grant(&seat(id), &Ask::Break(false), now).unwrap();
            }
        }
        self.tournament.see(|seat| is_here(&self.pupils[ids[seat]]), &[], now);
        for room in self.tournament.begin_rounds(|| Code::from_random(self.dice.random()), now).rooms {
            for mark in Mark::BOTH {
                let pupil = &mut self.pupils[id(&room, mark)];
                let free_since = pupil.free_since.take().expect("nobody is in two rounds");
                pupil.longest_wait = pupil.longest_wait.max(now - free_since);
                pupil.rounds.push((id(&room, !mark), mark == Mark::X));
            }
            self.rooms.push((room, now + SECOND, now));
        }
    }
}

#[test]
fn a_lesson_is_fair_to_everyone_in_it() {
    let sizes = (2..=9).flat_map(|players| [players; 6]).chain([26, 27, 26, 27, 101, 500]);
    for (seed, players) in sizes.enumerate() {
        let Lesson { tournament, pupils, rooms, longest_round, .. } =
            Lesson::run(players, seed % 3 == 0, seed as u64);
        let (standings, stayers) =
            (tournament.standings(), pupils.iter().filter(|pupil| pupil.leaves.is_none()).count());
        assert!(rooms.is_empty() && standings.len() == players);
        assert_eq!(
            standings.iter().map(|standing| standing.points).sum::<u32>(),
            2 * tournament.state.rounds
        );
        for standing in &standings {
            let (pupil, case) =
                (&pupils[standing.id], format!("player {} of {players}, seed {seed}", standing.id));
            assert_eq!(
                (standing.points, standing.played as usize),
                (pupil.points, pupil.rounds.len()),
                "{case}"
            );
            let is_in_order =
                |other: &Standing| other.points <= standing.points || other.rank < standing.rank;
            assert!(standings.iter().all(is_in_order), "{case}");
            let opened = pupil.rounds.iter().filter(|(_, opened)| *opened).count();
            assert!(
                (2 * opened).abs_diff(pupil.rounds.len()) <= 4,
                "{case} opened {opened} of {}",
                pupil.rounds.len()
            );
            // A round and its pause, or else what two who have just met may wait.
            assert!(
                pupil.longest_wait <= longest_round.max(20 * SECOND) + 7 * SECOND,
                "{case} waited {}",
                pupil.longest_wait
            );
            if stayers > 2 && pupil.leaves.is_none() {
                let last = pupil.free_since.unwrap();
                assert!(
                    Millis::from(LESSON_MINUTES) * MINUTE - last <= longest_round + 7 * SECOND,
                    "{case} was left out"
                );
                let opponents: HashSet<_> = pupil.rounds.iter().map(|(opponent, _)| opponent).collect();
                assert!(
                    opponents.len() >= (stayers - 1).min(pupil.rounds.len() / 2).clamp(2, 4),
                    "{case} met {opponents:?}"
                );
            }
        }
    }
}

#[test]
fn two_replay_each_other_and_three_rotate() {
    let two = Lesson::run(2, true, 1);
    assert!(
        two.pupils[0].longest_wait <= 4 * SECOND
            && two.pupils[0].rounds.windows(2).all(|pair| pair[0].1 != pair[1].1)
    );
    let three = Lesson::run(3, true, 1);
    assert!(
        three.pupils.iter().all(
            |pupil| pupil.rounds.len() > 10 && pupil.rounds.windows(2).all(|pair| pair[0].0 != pair[1].0)
        )
    );
}
