//! What is said of the worker's review. Only what is proven is worded as certain.

use engine::{Flaw, Prospect, Verdict, Worth};
use rules::{Grid, Mark, Place, Rules, Variant};

use crate::{
    state::conventions::Conventions,
    state::review::{
        analysis::Analysis,
        findings::View,
        judgement::Judgement,
        round_review::{EVEN, RoundReview},
    },
    text::{
        board::BoardWords,
        cast::{Cast, Names},
        lists::in_a_row,
        messages::t,
        sides::side,
        words::Words,
    },
};

/// How things stand after a move of `turn`'s with that `worth`, who leads, and in how many moves they win. The sides are named as in `position`.
fn standing(worth: Worth, turn: Mark, position: Variant) -> (&'static str, &'static str, usize) {
    let (stand, moves) = match worth {
        Worth::Proven(Prospect { verdict: Verdict::Draw, .. }) => ("drawn", 0),
        Worth::Proven(Prospect { moves, .. }) => ("won", moves),
        Worth::Estimate(value) if value.abs() < EVEN => ("even", 0),
        Worth::Estimate(_) => ("ahead", 0),
    };
    (stand, side(position, if worth.value() > 0.0 { turn } else { !turn }), moves)
}

/// A draw counts as half a win.
pub fn percent(value: f32) -> u32 {
    (50.5 + 50.0 * value) as u32
}

/// What a move from `position` is `worth`: "X wins in 3", or "O 64%".
pub fn outlook(worth: Worth, position: Variant) -> String {
    let (stand, leader, moves) = standing(worth, position.turn(), position);
    t!(
        outlook,
        stand,
        leader,
        moves,
        mark = side(position, position.turn()),
        percent = percent(worth.value())
    )
}

/// Judges the move that was played from here, if it was poor; else says how things stand.
pub fn commentary(analysis: Analysis<Variant>, review: &RoundReview<Place>, names: Names<'_>) -> String {
    let (position, shown) = (analysis.shown().position(), analysis.shown().len());
    // A side's letter says who is meant, but a seat's number does not.
    let cast =
        if position.has_stones() { Cast::of_review(analysis, shown, names) } else { Cast::of(position) };
    match (analysis.next_judgement(review), review.view(shown)) {
        _ if position.outcome().is_some() => position.cause(&Cast::of_review(analysis, shown, names)),
        _ if analysis.hides_values() => position.note(&cast),
        (Some(judgement), _) => judged(judgement, analysis, review, names),
        (None, Some(view)) => {
            let (stand, leader, moves) = standing(view.worth, view.turn, position);
            let outlook =
                t!(outlook_sentence, stand, leader, moves, percent = percent(view.worth.value().abs()));
            in_a_row([position.note(&cast), outlook, if_all_lose(review, shown, position)])
        }
        (None, None) => position.note(&cast),
    }
}

/// Says that every move loses, if so, and points back to where that came about.
fn if_all_lose(review: &RoundReview<Place>, at: usize, position: Variant) -> String {
    let verdict = |at: usize| review.view(at).and_then(|view| view.worth.verdict());
    match review.earlier_slip(at) {
        _ if verdict(at) != Some(Verdict::Loss) => String::new(),
        Some(earlier) => t!(lost_since, number = position.move_number(earlier + 1)),
        None if at % 2 == 1 && verdict(1) == Some(Verdict::Loss) => t!(lost_from_the_opening),
        None => t!(lost_here),
    }
}

fn judged(
    Judgement { played, better, .. }: Judgement<Place>,
    analysis: Analysis<Variant>,
    review: &RoundReview<Place>,
    names: Names<'_>,
) -> String {
    let (position, at) = (analysis.shown().position(), analysis.shown().len());
    let (Some(&better), mark) = (better.first(), position.turn()) else { return String::new() };
    let (player, place) =
        (Cast::of_review(analysis, at + 1, names).player(mark), position.place(played.place));
    let reply = review.view(at + 1).and_then(|view| view.candidates.first()).map(|reply| reply.place);
    let needs_four = position.chosen_shape().is_some_and(|shape| shape.line() == 4);
    let flaw = Flaw::of(position, played.place, better.place, reply).map(|flaw| {
        t!(flaw, flaw = flaw.id(), other = side(position, !mark), line = 5 - u32::from(needs_four))
    });
    let number = position.after(played.place).move_number(at + 1);
    let deed = if position.is_choice(played.place) {
        t!(slip_chose, player, place)
    } else {
        t!(slip_played, number, player, place)
    };
    let opening = in_a_row([deed, flaw.unwrap_or_default()]);
    let (place, (_, leader, moves)) = (position.place(better.place), standing(played.worth, mark, position));
    let cost = match played.worth.verdict() {
        Some(Verdict::Loss) if better.worth.verdict() == Some(Verdict::Loss) => {
            return in_a_row([opening, if_all_lose(review, at, position)]);
        }
        Some(Verdict::Loss) if moves > 0 => t!(slip_loses, leader, moves),
        Some(Verdict::Draw) => t!(slip_draws),
        Some(_) => String::new(),
        None => t!(
            slip_estimate,
            mark = side(position, mark),
            before = percent(better.worth.value()),
            after = percent(played.worth.value())
        ),
    };
    let remedy = match better.worth.verdict() {
        Some(Verdict::Win) => t!(slip_better_wins, place),
        Some(_) => t!(slip_better_draws, place),
        None => t!(slip_better_estimate, place),
    };
    in_a_row([opening, cost, remedy])
}

/// The position whose names for the sides hold from the start of a round to its `end`. In Swap2 those are the seats.
pub fn throughout(end: Variant) -> Variant {
    end.restarted(end.black().unwrap_or(Mark::X))
}

/// The chart in words: a sentence for each stretch of moves in which the same side leads. `end` is where the round ends.
pub fn story(review: &RoundReview<Place>, end: Variant) -> String {
    let stand = |view: &Option<View<Place>>| match view
        .as_ref()
        .map(|view| standing(view.worth, view.turn, throughout(end)))
    {
        None => ("unknown", ""),
        Some((level @ ("drawn" | "even"), ..)) => (level, ""),
        Some((stand, leader, _)) => (stand, leader),
    };
    let (stands, mut count): (Vec<_>, _) = (review.views.iter().skip(1).map(stand).collect(), 0);
    let stretch = |moves: &[(&str, &str)]| {
        let (from, (stand, leader)) = (end.move_number(count) + 1, moves[0]);
        count += moves.len();
        match end.move_number(count) {
            to if to < from => String::new(),
            to => t!(chart_stretch, moves = to + 1 - from, from, to, stand, leader),
        }
    };
    in_a_row(stands.chunk_by(|a, b| a == b).map(stretch).collect::<Vec<_>>())
}

pub fn chart_name(review: &RoundReview<Place>, end: Variant) -> String {
    in_a_row([t!(chart_name), story(review, end)])
}
