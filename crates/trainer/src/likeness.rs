//! Tells a puzzle from its twins.

use rules::{
    Grid, Round, Rules, Variant,
    symmetry::{SYMMETRIES, turned_index},
};

/// The same for two positions that differ only by a turn or a mirror of the board, or by who is X.
pub fn likeness(round: Round<Variant>) -> Vec<usize> {
    let (position, side) = (round.position(), round.position().columns());
    let moves: Vec<_> = round.moves().collect();
    let cell = |index| {
        let place = position.place_at(index);
        match (position.mark_on(place), position) {
            (None, _) => usize::from(position.check(place).is_ok()),
            // There a mark's age matters.
            (Some(_), Variant::Vanishing(_)) => {
                2 + moves.iter().rev().take_while(|&&later| later != place).count()
            }
            (Some(mark), _) => 2 + usize::from(mark == position.turn()),
        }
    };
    let seen_as =
        |symmetry| (0..side * side).map(|index| cell(turned_index(symmetry, side, index))).collect();
    (0..SYMMETRIES).map(seen_as).min().unwrap_or_default()
}
