//! The classic game's numbered puzzles, as a source: in order, with a mark for each that is solved.

use engine::classic::{PER_GOAL, Puzzle};

use super::{
    classic::{ClassicAttempt, Numbered},
    progress::Progress,
    source::{Deed, Notice, Source, Step, Steps},
};
use crate::state::{
    commands::PuzzleCommand,
    links::query::Query,
    moment::Moment,
    saved::shelf::{Kept, Shelf},
};

#[derive(Clone)]
pub struct ClassicSet<S: Shelf> {
    pub progress: S::Kept<Progress>,
}

impl<S: Shelf> ClassicSet<S> {
    pub fn new(shelf: S) -> Self {
        Self { progress: shelf.shared(None) }
    }

    /// The index of the puzzle that `command` opens.
    pub fn puzzle_for(&self, command: PuzzleCommand, held: ClassicAttempt) -> Option<usize> {
        let (index, count) = (held.index(), Puzzle::all().len());
        match command {
            PuzzleCommand::Retry => Some(index),
            PuzzleCommand::Next => Some((index + 1) % count),
            PuzzleCommand::Previous => Some((index + count - 1) % count),
            PuzzleCommand::Puzzle(place) => Some(index - index % PER_GOAL + place),
            PuzzleCommand::Goal(goal) => Some(self.progress.get().next_to_solve(Some(goal))),
            _ => None,
        }
    }
}

impl<S: Shelf> Source for ClassicSet<S> {
    type Problem = Numbered;

    fn follow(&self) {
        self.progress.follow(Progress::default);
    }

    fn first(&self) -> ClassicAttempt {
        ClassicAttempt::new(self.progress.get().next_to_solve(None))
    }

    /// The URL's puzzle, else the one that this tab left, else the easiest unsolved one.
    fn arrive(&mut self, held: ClassicAttempt, query: Query<'_>, _: Moment) -> Steps<Self> {
        match ClassicAttempt::from_query(query) {
            Ok(named) => Vec::from_iter(named.map(|named| Step::Open(held.or_linked(named)))),
            Err(fault) => vec![Step::Tell(Notice::BadLink(fault))],
        }
    }

    fn perform(&mut self, command: PuzzleCommand, held: ClassicAttempt, _: Moment) -> Steps<Self> {
        if command == PuzzleCommand::Reset {
            self.progress.reset();
            return vec![Step::Open(ClassicAttempt::default()), Step::Tell(Notice::ProgressReset)];
        }
        Vec::from_iter(self.puzzle_for(command, held).map(|index| Step::Open(ClassicAttempt::new(index))))
    }

    fn score(&mut self, deed: Deed, attempt: ClassicAttempt, _: Moment) -> ClassicAttempt {
        if deed == Deed::Solved && attempt.earns_progress() {
            self.progress.update(move |progress| progress.add(attempt.puzzle()));
        }
        attempt
    }

    fn query(&self, attempt: ClassicAttempt) -> String {
        format!("puzzle={}", attempt.index() + 1)
    }
}
