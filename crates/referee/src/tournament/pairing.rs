//! Who plays whom next, and who opens.

use protocol::tournament::Role;

use super::state::Entrant;
use crate::time::{Millis, SECOND};

/// How long two who have just met wait for someone else.
const PATIENCE: Millis = 20 * SECOND;
/// In points of difference: how much it counts against two that one is the other's last opponent. It falls with each round since.
const MET_BEFORE: [u32; 4] = [12, 6, 4, 2];

/// The ids of each new round's opener and other player.
pub fn pairs(entrants: &[Entrant], now: Millis) -> Vec<[usize; 2]> {
    let is_in = |entrant: &Entrant| {
        entrant.role == Role::Playing || (entrant.role == Role::Free && entrant.is_here(now))
    };
    let are_the_only_two = entrants.iter().filter(|entrant| is_in(entrant)).count() == 2;
    let may_meet = |one: usize, other: usize| {
        let is_tired_of = |one: usize, other| entrants[one].opponents.first() == Some(&other);
        let has_waited = |id: usize| now - entrants[id].free_at >= PATIENCE;
        are_the_only_two
            || !(is_tired_of(one, other) && is_tired_of(other, one))
            || (has_waited(one) && has_waited(other))
    };
    let is_due = |entrant: &Entrant| entrant.role == Role::Free && is_in(entrant) && entrant.free_at <= now;
    let mut free: Vec<_> = (0..entrants.len()).filter(|&id| is_due(&entrants[id])).collect();
    free.sort_by_key(|&id| entrants[id].free_at);

    let (mut pairs, mut left_over) = (Vec::new(), Vec::new());
    while !free.is_empty() {
        // Of an odd number, one of those who came last waits.
        let last_to_come = free.last().map(|&id| entrants[id].free_at).filter(|_| free.len() % 2 == 1);
        let one = free.remove(0);
        let is_the_last =
            |id: usize| free.iter().filter(|&&id| Some(entrants[id].free_at) == last_to_come).eq([&id]);
        let cost = |&index: &usize| {
            (index + 1 == free.len() && is_the_last(free[index]), mismatch(entrants, one, free[index]))
        };
        match (0..free.len()).filter(|&index| may_meet(one, free[index])).min_by_key(cost) {
            Some(index) => pairs.push([one, free.remove(index)]),
            None => left_over.push(one),
        }
    }
    // Two who have just met, and are all that is left, swap partners with the last pair.
    if let ([one, other], Some(last)) = (&left_over[..], pairs.last_mut()) {
        let displaced = std::mem::replace(&mut last[1], *one);
        pairs.push([displaced, *other]);
    }
    pairs.into_iter().map(|pair| with_opener_first(entrants, pair)).collect()
}

fn mismatch(entrants: &[Entrant], one: usize, other: usize) -> u32 {
    let met = |one: usize, other| {
        entrants[one]
            .opponents
            .iter()
            .zip(MET_BEFORE)
            .filter(|&(&id, _)| id == other)
            .map(|(_, cost)| cost)
            .sum::<u32>()
    };
    // If both are owed the same side, one of them gets even less of it.
    let unfairness = (entrants[one].openings * entrants[other].openings).max(0).unsigned_abs();
    entrants[one].points().abs_diff(entrants[other].points())
        + met(one, other)
        + met(other, one)
        + 2 * unfairness
}

/// Whoever has opened less often, or else didn't last time.
fn with_opener_first(entrants: &[Entrant], mut pair: [usize; 2]) -> [usize; 2] {
    pair.sort_by_key(|&id| {
        (entrants[id].openings, entrants[id].round.as_ref().is_some_and(|round| round.mark == rules::Mark::X))
    });
    pair
}
