//! The computer for Gomoku: the big boards' search with weights of its own, and the Swap2 opening.

use rand::{
    RngExt,
    seq::{IndexedRandom, SliceRandom},
};
use rules::{
    Act, Big, Gomoku, Grid, Point, Rules, Swap,
    symmetry::{SYMMETRIES, turned},
};

use crate::{
    big::{self, ANY_DEPTH, Glance, Style},
    insight::{Insight, Line, Listener},
    opponent::{Dice, Opponent},
    think::{Candidate, Clock, FEW, Think, Thought, Worth},
};

const LEVELS: [Style; 10] = [
    Style::Glancing(Glance { alertness: 12, whim: 600 }),
    Style::Glancing(Glance { alertness: 72, whim: 450 }),
    Style::Glancing(Glance { alertness: 100, whim: 420 }),
    Style::Fixed(1, 20_000, 220),
    Style::Fixed(2, 20_000, 120),
    Style::Fixed(4, 20_000, 210),
    Style::Fixed(ANY_DEPTH, 4_500, 65),
    Style::Fixed(ANY_DEPTH, 26_000, 40),
    Style::Fixed(ANY_DEPTH, 140_000, 25),
    Style::Timed,
];
/// To find the stone that leaves an even game: how many are tried in each heat, and with how many nodes each.
const HEATS: [(usize, u32); 3] = [(48, 700), (10, 5_000), (4, 150_000)];
/// What the levels below Master spend on a choice of color.
const NODES_TO_CHOOSE: u32 = 40_000;
/// With a lead below this, it sometimes places two more stones and leaves the choice to the opener.
const NO_LEAD: f32 = 0.1;
/// A first stone keeps this far from the edge, and one that follows it this near to the others.
const MARGIN: usize = 2;
const NEARBY: usize = 3;
/// From `scripts/train gomoku openings`, one offer on each line. They are more level than any that one move's search finds.
const OFFERS: &str = include_str!("../swap2-offers.txt");

pub struct Searcher(big::Searcher);

impl Default for Searcher {
    fn default() -> Self {
        Self::new(&crate::weights::shipped("gomoku"))
    }
}

impl Think<Gomoku> for Searcher {
    fn choose(
        &mut self,
        position: Gomoku,
        opponent: Opponent,
        clock: Clock<'_>,
        dice: &mut Dice,
    ) -> Thought<Act> {
        let Some(swap) = position.swap() else {
            return self.0.choose(position.stones(), opponent, clock, dice).map(Act::Stone);
        };
        if let (Opponent::Master, Swap::Offer(_)) = (opponent, swap)
            && let Some(&point) = prepared(position.stones()).choose(dice)
        {
            let candidate = Candidate { place: Act::Stone(point), worth: Worth::Estimate(0.0) };
            return Thought { candidates: vec![candidate], nodes: 0 };
        }
        let mut thought =
            self.open(position.stones(), swap, (opponent == Opponent::Master).then_some(clock), dice);
        if swap == Swap::Answer && thought.candidates[0].worth.value() < NO_LEAD && dice.random_ratio(1, 2) {
            thought.candidates = any_nearby(position.stones(), dice);
        }
        thought.candidates.truncate(1);
        thought
    }

    fn weigh(&mut self, position: Gomoku, clock: Clock<'_>, dice: &mut Dice) -> Thought<Act> {
        let Some(swap) = position.swap() else {
            return self.0.weigh(position.stones(), clock, dice).map(Act::Stone);
        };
        self.0.forget();
        let mut thought = self.open(position.stones(), swap, Some(clock), dice);
        thought.candidates.truncate(FEW);
        thought
    }
}

impl Searcher {
    pub fn new(weights: &[u8]) -> Self {
        Self(big::Searcher::with_levels(weights, LEVELS))
    }

    /// The search itself, for stones whose players are not known.
    pub fn of_stones(&mut self) -> &mut big::Searcher {
        &mut self.0
    }

    pub fn ponder(&mut self, position: Gomoku, dice: &mut Dice, listener: Listener<'_, Act>) {
        let stones = position.stones();
        match position.swap() {
            None => self.0.ponder(stones, &mut |insight| listener(insight.map(Act::Stone))),
            Some(Swap::Answer | Swap::LastWord) => {
                self.0.ponder(stones, &mut |insight| listener(of_colors(insight)))
            }
            // Only how level it leaves the stones counts, and no line shows that.
            Some(_) => {
                let line = |Candidate { place, worth }| Line { worth, moves: vec![place] };
                let lines = self.weigh(position, &|| 0.0, dice).candidates.into_iter().map(line).collect();
                listener(Insight { depth: 1, lines });
            }
        }
    }

    /// Without a `clock`, it does a small, fixed amount of work.
    fn open(&mut self, stones: Big, swap: Swap, clock: Option<Clock<'_>>, dice: &mut Dice) -> Thought<Act> {
        match swap {
            // The stone after it can make up for almost any.
            Swap::Offer(..3) => Thought { candidates: any_nearby(stones, dice), nodes: 0 },
            Swap::Offer(_) | Swap::Counter => self.most_even(stones, clock, dice),
            Swap::Answer | Swap::LastWord => {
                let nodes = clock.map_or(NODES_TO_CHOOSE, |_| u32::MAX);
                let (for_white, nodes) = self.0.assess(stones, nodes, clock);
                let mut candidates = vec![
                    Candidate { place: Act::TakeWhite, worth: for_white.passed_back(true) },
                    Candidate { place: Act::TakeBlack, worth: for_white.passed_back(false) },
                ];
                candidates.rotate_left(usize::from(for_white.value() < 0.0));
                Thought { candidates, nodes }
            }
        }
    }

    /// The other player will take the better color, so any lead counts against whoever places this stone.
    fn most_even(&mut self, stones: Big, clock: Option<Clock<'_>>, dice: &mut Dice) -> Thought<Act> {
        let mut points: Vec<_> = stones.legal_moves().collect();
        points.shuffle(dice);
        // A near stone helps Black most, and a far one least. Few are near, so some are made sure of.
        let (mut near, far): (Vec<_>, Vec<_>) =
            points.into_iter().partition(|&point| is_nearby(stones, point));
        near.truncate(HEATS[0].0 / 2);
        let mut leads: Vec<_> = near.into_iter().chain(far).map(|point| (point, 0.0)).collect();
        let (is_timed, clock) = (clock.is_some(), clock.unwrap_or(&|| 0.0));
        let heats = if is_timed { &HEATS[..] } else { &HEATS[..2] };
        let mut spent = 0;
        for (heat, &(count, nodes)) in heats.iter().enumerate() {
            leads.truncate(count);
            let (began, count) = (clock(), leads.len());
            for (index, (point, lead)) in leads.iter_mut().enumerate() {
                // Each has an equal share of the heat's time, and each heat but the last a third of what is left.
                let share = if heat + 1 < heats.len() { 1.0 / 3.0 } else { 1.0 };
                let until = began + (1.0 - began) * share * (index + 1) as f32 / count as f32;
                if clock() < 1.0 {
                    let own_clock: Clock<'_> = &|| clock() / until;
                    let (worth, nodes) =
                        self.0.assess(stones.after(*point), nodes, is_timed.then_some(own_clock));
                    (*lead, spent) = (worth.value().abs(), spent + nodes);
                } else if heat == 0 {
                    *lead = f32::from(index > 0) / 2.0;
                }
            }
            leads.sort_by(|one, other| one.1.total_cmp(&other.1));
        }
        let candidate = |(point, lead): (Point, f32)| Candidate {
            place: Act::Stone(point),
            worth: Worth::Estimate(-lead.min(big::SUREST_ESTIMATE)),
        };
        Thought { candidates: leads.into_iter().map(candidate).collect(), nodes: spent }
    }
}

/// White moves next whoever takes it, so its best line follows either choice.
fn of_colors(Insight { depth, lines }: Insight<Point>) -> Insight<Act> {
    let both = |best: &Line<Point>| {
        [Act::TakeWhite, Act::TakeBlack].map(|choice| Line {
            worth: best.worth.passed_back(choice == Act::TakeWhite),
            moves: [choice].into_iter().chain(best.moves.iter().copied().map(Act::Stone)).collect(),
        })
    };
    let mut lines: Vec<_> = lines.first().into_iter().flat_map(both).collect();
    lines.sort_by(|one, other| other.worth.value().total_cmp(&one.worth.value()));
    Insight { depth, lines }
}

/// The next stone of each of the `OFFERS` that begins with `stones`, in any of its eight turns and mirrors.
fn prepared(stones: Big) -> Vec<Point> {
    let next = |line: &str, symmetry: usize| {
        let mut points = line.split(' ').filter_map(|name| {
            let point = Gomoku::default().place_named(name)?.point()?;
            let (row, column) = turned(symmetry, stones.columns(), (point.row(), point.column()));
            stones.point(row, column)
        });
        let begun = points.by_ref().take(stones.played()).fold(Big::exact(), Big::after);
        points.next().filter(|_| begun == stones)
    };
    OFFERS.lines().flat_map(|line| (0..SYMMETRIES).filter_map(move |symmetry| next(line, symmetry))).collect()
}

/// On an empty board, any point that is clear of the edge.
fn is_nearby(stones: Big, point: Point) -> bool {
    let inside = MARGIN..stones.columns() - MARGIN;
    let is_near = |other: Point| {
        other.row().abs_diff(point.row()).max(other.column().abs_diff(point.column())) <= NEARBY
    };
    match stones.played() {
        0 => inside.contains(&point.row()) && inside.contains(&point.column()),
        _ => stones.places().any(|other| stones.mark_on(other).is_some() && is_near(other)),
    }
}

fn any_nearby(stones: Big, dice: &mut Dice) -> Vec<Candidate<Act>> {
    let mut points: Vec<_> = stones.legal_moves().filter(|&point| is_nearby(stones, point)).collect();
    points.shuffle(dice);
    points
        .into_iter()
        .map(|point| Candidate { place: Act::Stone(point), worth: Worth::Estimate(0.0) })
        .collect()
}
