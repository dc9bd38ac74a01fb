//! The lessons, as a source of puzzles: which task comes next, and what solving it earns.

use super::{
    exercise::{Exercise, LessonAttempt},
    learned::Learned,
    path::{Lesson, PATH},
};
use crate::state::{
    commands::PuzzleCommand,
    links::{
        query::{BadLink, Query},
        routes::{LEARN, Routes},
    },
    moment::Moment,
    puzzles::source::{Deed, Notice, Source, Step, Steps},
    saved::shelf::{Kept, Shelf},
};

#[derive(Clone)]
pub struct Course<S: Shelf> {
    pub learned: S::Kept<Learned>,
    /// Whether the page shows a lesson, and not the path.
    pub is_open: bool,
    pub routes: Routes,
}

pub fn linked_lesson(query: Query<'_>) -> Result<Option<&'static Lesson>, BadLink> {
    Ok(query.one_of("lesson", PATH.iter().map(|lesson| lesson.id).collect())?.map(|index| &PATH[index]))
}

fn lesson_query(lesson: &Lesson) -> String {
    ["lesson=", lesson.id].concat()
}

pub fn lesson_href(lesson: &Lesson, routes: &Routes) -> String {
    [routes.href(LEARN), lesson_query(lesson)].join("?")
}

fn open<S: Shelf>(lesson: &'static Lesson, number: usize) -> Steps<Course<S>> {
    vec![Step::Open(Exercise::new(lesson, number).begun())]
}

impl<S: Shelf> Course<S> {
    /// A lesson that is done is gone through again in full. Any other passes over what is solved.
    fn next_task(&self, Exercise { lesson, number, ends_lesson, .. }: Exercise) -> Option<usize> {
        let learned = self.learned.get();
        let is_unsolved = |&task: &usize| !learned.has_solved(lesson, task);
        let later =
            (number + 1..=lesson.tasks.len()).find(|task| learned.stars(lesson) > 0 || is_unsolved(task));
        // Whoever skips the last one wants to move on.
        let skipped = (1..number).find(is_unsolved).filter(|_| !is_unsolved(&number));
        later.or(skipped).filter(|_| !ends_lesson)
    }
}

impl<S: Shelf> Source for Course<S> {
    type Problem = Exercise;

    const NEXT_SPENDS: bool = true;

    fn follow(&self) {
        self.learned.follow(Learned::default);
    }

    fn first(&self) -> LessonAttempt {
        Exercise::new(&PATH[0], 0).begun()
    }

    fn is_puzzle(&self, _: LessonAttempt) -> bool {
        self.is_open
    }

    /// A reload goes on where it was. By way of the path, a lesson begins with its idea.
    fn arrive(&mut self, held: LessonAttempt, query: Query<'_>, _: Moment) -> Steps<Self> {
        let linked = linked_lesson(query);
        self.is_open = linked != Ok(None);
        match linked {
            Ok(Some(lesson)) if lesson == held.problem.lesson => vec![Step::Open(held)],
            Ok(lesson) => open::<S>(lesson.unwrap_or(&PATH[0]), 0),
            Err(fault) => {
                let next = self.learned.get().next_lesson().unwrap_or(&PATH[0]);
                [open::<S>(next, 0), vec![Step::Tell(Notice::BadLink(fault))]].concat()
            }
        }
    }

    /// Back has brought the page again, and the tab may since have been at another lesson.
    fn come_into_view(&mut self, held: LessonAttempt, query: Query<'_>, now: Moment) -> Steps<Self> {
        self.arrive(held, query, now)
    }

    fn perform(&mut self, command: PuzzleCommand, held: LessonAttempt, _: Moment) -> Steps<Self> {
        let lesson = held.problem.lesson;
        match (command, self.next_task(held.problem), lesson.following()) {
            (PuzzleCommand::Retry, ..) => vec![Step::Open(held.problem.begun())],
            (PuzzleCommand::Next, Some(number), _) => open::<S>(lesson, number),
            (PuzzleCommand::Next, None, Some(following)) => open::<S>(following, 0),
            (PuzzleCommand::Next, None, None) => {
                vec![Step::Leave(self.routes.puzzles(held.round().position()))]
            }
            _ => Vec::new(),
        }
    }

    fn score(&mut self, deed: Deed, mut attempt: LessonAttempt, _: Moment) -> LessonAttempt {
        let Exercise { lesson, number, has_slipped, .. } = attempt.problem;
        let is_done = || self.learned.get().stars(lesson) > 0;
        match deed {
            Deed::TookHelp | Deed::Missed => attempt.problem.has_slipped = true,
            Deed::WentOn => {}
            Deed::Solved => {
                let was_done = is_done();
                self.learned.update(move |learned| learned.add(lesson, number, !has_slipped));
                attempt.problem.ends_lesson = is_done() && (!was_done || number == lesson.tasks.len());
            }
        }
        attempt
    }

    fn query(&self, attempt: LessonAttempt) -> String {
        if self.is_open { lesson_query(attempt.problem.lesson) } else { String::new() }
    }
}
