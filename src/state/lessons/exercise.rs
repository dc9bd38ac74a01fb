//! A try at one of a lesson's tasks, or the showing of its idea.

use rules::{Place, Round, Variant};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::path::{Lesson, PATH, Task};
use crate::state::puzzles::attempt::{Attempt, Help, Problem, Stage};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exercise {
    pub lesson: &'static Lesson,
    /// 0 for the idea.
    pub number: usize,
    pub task: Task,
    start: Round<Variant>,
    /// Whether there has been a wrong move or a hint since it was opened.
    pub has_slipped: bool,
    /// Whether solving it has brought the lesson to its end.
    pub ends_lesson: bool,
}

pub type LessonAttempt = Attempt<Exercise>;

impl Exercise {
    /// Past the last task, it is the idea.
    pub fn new(lesson: &'static Lesson, number: usize) -> Self {
        let (number, task) = lesson.task(number).map_or((0, lesson.idea), |task| (number, task));
        Self { lesson, number, task, start: lesson.start(task), has_slipped: false, ends_lesson: false }
    }

    pub fn is_idea(self) -> bool {
        self.number == 0
    }

    pub fn begun(self) -> LessonAttempt {
        let attempt = Attempt::at(Self { ends_lesson: false, ..self });
        if self.is_idea() { attempt.shown() } else { attempt }
    }
}

impl Problem for Exercise {
    type Game = Variant;

    fn start(self) -> Round<Variant> {
        self.start
    }

    fn is_right(self, position: Variant, spent: usize, place: Place) -> bool {
        self.task.aim.is_met(position, spent, place)
    }

    fn right_move(self, position: Variant, spent: usize) -> Option<Place> {
        self.task.aim.right_move(position, spent)
    }

    fn answer(self, round: Round<Variant>, spent: usize) -> Option<Place> {
        self.task.aim.answer(round, spent)
    }

    fn length(self) -> Option<usize> {
        if self.is_idea() { Some(self.lesson.shown) } else { self.task.aim.takes_one_move().then_some(1) }
    }

    fn is_still_unclear(self, position: Variant) -> bool {
        self.task.aim.is_lost_unseen(position)
    }
}

impl LessonAttempt {
    /// The square that the board points to: a hint's, or the right one in a lesson that needs no reading.
    pub fn pointed(self) -> Option<Place> {
        let Exercise { lesson, number, has_slipped, .. } = self.problem;
        let is_guided = lesson.is_wordless && (number <= 1 || has_slipped);
        let is_open = self.is_fresh() && self.stage() != Stage::Solved;
        self.hint().or_else(|| {
            (is_guided && is_open).then(|| self.problem.right_move(self.round().position(), 0))?
        })
    }
}

#[derive(Serialize, Deserialize)]
struct StoredAttempt {
    lesson: String,
    task: usize,
    /// Both sides'.
    moves: String,
    help: Option<Help>,
    slipped: bool,
    ended: bool,
}

impl Serialize for LessonAttempt {
    fn serialize<S: Serializer>(&self, json: S) -> Result<S::Ok, S::Error> {
        let Exercise { lesson, number: task, has_slipped: slipped, ends_lesson: ended, .. } = self.problem;
        StoredAttempt {
            lesson: lesson.id.into(),
            task,
            moves: self.written_moves(),
            help: self.help,
            slipped,
            ended,
        }
        .serialize(json)
    }
}

impl<'a> Deserialize<'a> for LessonAttempt {
    fn deserialize<D: Deserializer<'a>>(json: D) -> Result<Self, D::Error> {
        let StoredAttempt { lesson, task, moves, help, slipped, ended } = StoredAttempt::deserialize(json)?;
        let exercise =
            |lesson| Exercise { has_slipped: slipped, ends_lesson: ended, ..Exercise::new(lesson, task) };
        let lesson = PATH.iter().find(|own| own.id == lesson);
        lesson
            .and_then(|lesson| Self::from_storage(exercise(lesson), &moves, help))
            .ok_or_else(|| Error::custom("an impossible attempt"))
    }
}
