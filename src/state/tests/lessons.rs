//! The lessons: every task against the engine, and a learner's way through them.

use engine::{
    classic::minimax::best_moves,
    forced::{is_lost_within, wins_within},
};
use reference::{plain_minimax, plain_value};
use rules::{Grid, Mark, Outcome, Place, Rules, Ultimate, Variant};

use super::{
    formats::assert_format,
    shelf::{Area, Storage},
};
use crate::{
    state::{
        commands::{PuzzleCommand, Via},
        lessons::{
            aim::Aim,
            course::Course,
            exercise::{Exercise, LessonAttempt},
            learned::Learned,
            path::PATH,
        },
        links::{query::Query, routes::Routes},
        moment::Moment,
        puzzles::{
            attempt::Stage,
            solver::{Effect, Input, Solver},
            source::{Notice, Source},
        },
        saved::shelf::{Kept, Shelf},
    },
    text::{
        lessons::{headline, note, title},
        messages::language,
    },
};

fn tasks() -> impl Iterator<Item = Exercise> {
    PATH.iter().flat_map(|lesson| (1..=lesson.tasks.len()).map(move |number| Exercise::new(lesson, number)))
}

fn settled(mut attempt: LessonAttempt) -> LessonAttempt {
    while attempt.stage() == Stage::Waiting {
        let next = attempt.answered();
        assert_ne!(next, attempt, "the computer has no answer");
        attempt = next;
    }
    attempt
}

/// Every way that a try can end.
fn endings(attempt: LessonAttempt) -> Vec<LessonAttempt> {
    match settled(attempt) {
        over if over.stage().is_over() => vec![over],
        open => open
            .round()
            .position()
            .legal_moves()
            .flat_map(|place| endings(open.play(place).unwrap()))
            .collect(),
    }
}

/// The learner's moves that a task to win still allows.
fn ending_left(ending: LessonAttempt) -> usize {
    let Aim::Win(moves) = ending.problem.task.aim else { panic!("{ending:?} is not for a win") };
    moves - ending.solvers_moves().count()
}

fn nested(position: Variant) -> Ultimate {
    let Variant::Ultimate(game) = position else { panic!("{position:?} is not Ultimate") };
    game
}

fn boards_of(mark: Mark, position: Variant) -> usize {
    let won = nested(position).won_boards();
    won.places().filter(|&board| won.mark_on(board) == Some(mark)).count()
}

#[test]
fn a_lesson_has_three_to_six_tasks_and_x_can_both_solve_and_miss_each() {
    assert!(PATH.iter().all(|lesson| (3..=6).contains(&lesson.tasks.len())));
    for task in tasks() {
        let stages: Vec<_> = endings(task.begun()).into_iter().map(LessonAttempt::stage).collect();
        assert_eq!(task.begun().solver(), Mark::X);
        assert!(stages.contains(&Stage::Solved) && stages.contains(&Stage::Refuted), "{:?}", task.task);
        let mut hinted = task.begun();
        while hinted.stage() == Stage::Solving {
            hinted = settled(hinted.play(hinted.hinted().hint().unwrap()).unwrap());
        }
        assert_eq!(hinted.stage(), Stage::Solved, "{:?}", task.task);
    }
}

#[test]
fn in_the_classic_game_no_right_move_is_a_mistake_and_the_computer_attacks_perfectly() {
    for ending in tasks().filter(|task| task.lesson.game == "classic").flat_map(|task| endings(task.begun()))
    {
        let (round, task) = (ending.round(), ending.problem.task);
        for (count, place) in round.moves().enumerate().skip(ending.problem.begun().round().len()) {
            let Variant::Classic(before) = round.up_to(count).position() else { unreachable!() };
            let square = place.on(before.board());
            let is_a_mistake = plain_value(before, square).signum() < plain_minimax(before).signum();
            match Some(place) == ending.wrong_move() {
                // These ask for more than the result: the quickest win, or the center.
                true => assert!(
                    is_a_mistake || matches!(task.aim, Aim::Win(_) | Aim::Center),
                    "{task:?} {square:?}"
                ),
                false if before.turn() == Mark::O => assert!(
                    best_moves(before).contains(square) || matches!(task.aim, Aim::Win(_)),
                    "{task:?}"
                ),
                false => assert!(!is_a_mistake, "{task:?} {square:?}"),
            }
        }
    }
}

#[test]
fn what_is_said_of_each_wrong_move_is_on_the_board() {
    for ending in tasks().flat_map(|task| endings(task.begun())).filter(|ending| ending.has_gone_wrong()) {
        let (start, end) = (ending.problem.begun(), ending.round().position());
        let (before, answer) = (start.round().position(), ending.round().last_move());
        let sent = || nested(before.after(ending.wrong_move().unwrap())).playable_boards().len();
        let holds = match (&*note(ending, 0), end) {
            (
                "O made three in a line, and wins."
                | "That let O win a third small board in a line, and the round.",
                _,
            ) => end.outcome() == Some(Outcome::Win(Mark::O)),
            ("Now O has two ways to win, and you can block only one.", Variant::Classic(game)) => {
                game.turn() == Mark::X && game.blocks().len() == 2 && game.wins().is_empty()
            }
            (
                "You had a win, and now O has blocked it."
                | "You could have won. A win comes before a block.",
                _,
            ) => answer == start.hinted().hint(),
            ("O took the center. It is on four lines, more than any other square.", _) => {
                answer == end.place_named("5")
            }
            ("That gave you no fork, so O had time to stop you.", Variant::Classic(game)) => {
                ending.solvers_moves().count() == 1 && game.wins().is_empty()
            }
            ("That sent O to another board. Your square’s place picks the board’s place.", _) => {
                sent() == 1
            }
            ("That won no small board. Look for two X in a line.", _) => {
                boards_of(Mark::X, end) == boards_of(Mark::X, before)
            }
            ("That sent O to a won board, so O could play anywhere.", _) => sent() > 1,
            ("That let O win a small board.", _) => boards_of(Mark::O, end) > boards_of(Mark::O, before),
            ("You were one move from winning. Look again!", _) => {
                wins_within(ending.round().up_to(ending.round().len() - 2).position(), 1)
            }
            ("That didn’t make three small boards in a line.", _) => end.outcome().is_none(),
            ("After O’s answer, you can’t win with your next move.", _) => !wins_within(end, 1),
            ("White made five in a row, and wins.", _) => end.outcome() == Some(Outcome::Win(Mark::O)),
            (
                "You had a win, and now White has blocked it."
                | "That wasn’t exactly five, and White has blocked your other line.",
                _,
            ) => answer == start.hinted().hint(),
            (
                "That made no open four, so White had time to block."
                | "That wasn’t two fours, so White had time to block."
                | "You could have made an open four first, and won.",
                _,
            ) => wins_within(before, 2) && !wins_within(end, 1),
            ("That broke the run. Each four must help to build the next.", _) => {
                !wins_within(end, ending_left(ending))
            }
            (said, _) if said.starts_with("White had time to defend.") => {
                !wins_within(end, ending_left(ending))
            }
            ("Now White has an open four, and you can block only one end.", _) => is_lost_within(end, 1),
            ("Now White has two open threes, and you can block only one.", _) => {
                is_lost_within(end, 2) && !is_lost_within(end, 1)
            }
            (said, _) => {
                panic!("teach this test what {said:?} means, after {:?}", ending.round().move_names())
            }
        };
        assert!(holds, "{} {:?}", note(ending, 0), ending.round().move_names());
    }
}

#[test]
fn each_idea_shows_what_it_says() {
    for lesson in &PATH {
        let idea = Exercise::new(lesson, 0).begun();
        let (before, round) = (idea.round().position(), settled(idea).round());
        let (end, shown) = (round.position(), round.move_names()[idea.round().len()..].join(" "));
        let sent = || nested(round.up_to(round.len() - 1).position()).playable_boards();
        let holds = match (lesson.id, before, end) {
            ("finish" | "winning-line", ..) => end.outcome() == Some(Outcome::Win(Mark::X)),
            ("block", Variant::Classic(before), Variant::Classic(end)) => {
                before.blocks().len() == 1 && end.wins().is_empty()
            }
            ("opening", ..) => shown == "5 1",
            ("fork", _, Variant::Classic(end)) => end.is_forked(),
            ("stop-fork", Variant::Classic(before), Variant::Classic(end)) => {
                !before.threatened_forks().is_empty() && shown == "2 8" && plain_minimax(end) == 0
            }
            ("draw", ..) => end.outcome() == Some(Outcome::Draw),
            ("send", ..) => shown.starts_with("53 3"),
            ("free-moves", ..) => sent().len() > 1,
            ("giving-up", ..) => boards_of(Mark::O, end) > boards_of(Mark::O, before),
            ("fours" | "two-threats" | "run", ..) => {
                // No quicker win would do, and in a run every answer is a block of a four.
                let (moves, is_run) = (lesson.shown.div_ceil(2), lesson.id == "run");
                let blocks = (idea.round().len() + 1..round.len())
                    .step_by(2)
                    .map(|count| round.up_to(count).position());
                end.outcome() == Some(Outcome::Win(Mark::X))
                    && !wins_within(before, moves - 1)
                    && (!is_run
                        || blocks.map(|at| at.big_board().unwrap()).all(|at| at.threats(Mark::X).count() > 0))
            }
            ("defend", ..) => wins_within(before.after(before.place_at(0)), 2) && !wins_within(end, 2),
            (id, ..) => panic!("teach this test what {id} shows"),
        };
        assert!(holds, "{}: {shown}", lesson.id);
    }
}

#[test]
fn a_gomoku_task_has_the_learner_as_black_and_no_quicker_win() {
    for task in tasks().filter(|task| task.lesson.game == "gomoku") {
        let position = task.begun().round().position();
        assert_eq!(position.black(), Some(Mark::X));
        match task.task.aim {
            Aim::Win(moves) => assert!(!wins_within(position, moves - 1), "{:?}", task.task),
            _ => assert!(!wins_within(position, 4), "{:?}", task.task),
        }
        let has_an_open_three = wins_within(position.after(position.place_at(0)), 2);
        assert!(
            has_an_open_three || !["run", "race", "block-three"].contains(&task.task.kind),
            "{:?}",
            task.task
        );
    }
}

#[test]
fn to_save_the_round_a_board_must_be_given_up() {
    let task = tasks().find(|task| task.task.kind == "give-up").unwrap();
    let position = task.begun().round().position();
    assert!(position.legal_moves().all(|place| !Aim::GiveNoBoard.is_met(position, 0, place)));
}

#[test]
fn each_lesson_and_task_has_words_of_its_own_in_every_language() {
    for language in language::all() {
        let mut titles: Vec<_> = language.write(|| PATH.iter().map(title).collect());
        titles.sort();
        titles.dedup();
        assert_eq!(titles.len(), PATH.len(), "{}", language.code);
    }
    let asked = |task: Exercise| [headline(task.begun()), note(task.begun(), 0)];
    for (one, other) in tasks().flat_map(|one| tasks().map(move |other| (one, other))) {
        assert!(one.task.kind == other.task.kind || asked(one) != asked(other), "{}", one.task.kind);
    }
}

struct Learner {
    solver: Solver<Course<Storage>, Storage>,
    ms: f64,
}

impl Learner {
    fn at(storage: Storage, query: &str) -> Self {
        let course = Course { learned: storage.shared(None), is_open: false, routes: Routes::default() };
        let mut learner =
            Self { solver: Solver::new(course.clone(), course.first(), storage, None), ms: 0.0 };
        learner.send(Input::Arrive(Query(query)));
        learner
    }

    fn send(&mut self, input: Input<'_>) -> Vec<Effect<Place>> {
        self.ms += 2000.0;
        let effects = self.solver.update(input, Moment { ms: self.ms, seconds: 0, minutes_east: 0, luck: 0 });
        if self.solver.source.is_open && self.held().stage() == Stage::Waiting {
            self.send(Input::Answer);
        }
        effects
    }

    fn held(&self) -> LessonAttempt {
        self.solver.attempt.get()
    }

    fn place(&self) -> (&'static str, usize) {
        (self.held().problem.lesson.id, self.held().problem.number)
    }

    fn tap(&mut self) -> Vec<Effect<Place>> {
        self.send(Input::Choose(0, Via::Pointer))
    }

    /// Plays on until the try is over, and not wrongly unless it `slips` and can.
    fn try_it(&mut self, slips: bool) {
        while self.held().stage() == Stage::Solving {
            let (held, position) = (self.held(), self.held().round().position());
            let wrong =
                position.legal_moves().find(|&place| slips && held.play(place).unwrap().has_gone_wrong());
            self.send(Input::Choose(position.index_of(wrong.or(held.hinted().hint()).unwrap()), Via::Name));
        }
    }

    /// From its idea to its end, with a slip in the first so many tasks. Gives the stars.
    fn take_lesson(&mut self, slips: usize) -> usize {
        while !self.held().problem.ends_lesson {
            self.tap();
            if self.place().1 <= slips {
                self.try_it(true);
                self.tap();
            }
            self.try_it(false);
        }
        self.solver.source.learned.get().stars(self.held().problem.lesson)
    }
}

#[test]
fn taps_alone_lead_through_the_classic_lessons_to_the_puzzles() {
    let mut learner = Learner::at(Area::new().new_tab(), "lesson=finish");
    for (slips, stars) in [(0, 3), (1, 2), (2, 1), (4, 1), (0, 3)] {
        assert_eq!(learner.take_lesson(slips), stars);
        learner.tap();
    }
    assert_eq!((learner.place(), learner.take_lesson(0)), (("draw", 0), 3));
    assert_eq!(learner.tap(), [Effect::Leave("/puzzles".into())]);
}

#[test]
fn a_later_visit_can_earn_more_stars_and_never_loses_one() {
    let browser = Area::new();
    let stars = [3, 1, 0, 4].map(|slips| Learner::at(browser.new_tab(), "lesson=fork").take_lesson(slips));
    assert_eq!(stars, [1, 2, 3, 3]);
}

#[test]
fn a_reload_stays_and_a_new_tab_passes_over_what_is_solved() {
    let (browser, next) = (Area::new(), Input::Command(PuzzleCommand::Next));
    let tab = browser.new_tab();
    let mut learner = Learner::at(tab, "lesson=block");
    learner.send(next);
    learner.try_it(false);
    learner.send(next);
    learner.try_it(true);
    assert_eq!(Learner::at(tab, "lesson=block").held(), learner.held());

    let mut later = Learner::at(browser.new_tab(), "lesson=BLOCK.");
    later.send(next);
    assert_eq!(later.place(), ("block", 2));
    for _ in 3..=4 {
        later.send(next);
        later.try_it(false);
    }
    later.send(next);
    assert_eq!(later.place(), ("block", 2));
    (0..2).for_each(|_| drop(later.send(Input::Command(PuzzleCommand::Retry))));
    later.try_it(false);
    assert!(later.held().problem.ends_lesson);
}

#[test]
fn the_first_two_lessons_point_to_the_square_at_first_and_after_a_slip() {
    for (id, is_wordless) in [("finish", true), ("block", true), ("fork", false)] {
        let mut learner = Learner::at(Area::new().new_tab(), &format!("lesson={id}"));
        learner.tap();
        assert_eq!(learner.held().pointed().is_some(), is_wordless);
        learner.try_it(false);
        learner.tap();
        assert_eq!(learner.held().pointed(), None);
        learner.try_it(true);
        learner.tap();
        assert_eq!(learner.held().pointed().is_some(), is_wordless);
    }
}

#[test]
fn a_link_to_no_lesson_says_so_and_opens_the_next_one() {
    let storage = Area::new().new_tab();
    Learner::at(storage, "lesson=finish").take_lesson(0);
    let mut learner = Learner::at(storage, "");
    assert!(!learner.solver.source.is_open);
    let effects = learner.send(Input::Arrive(Query("lesson=nope")));
    assert!(matches!(effects[..], [Effect::Opened, Effect::Tell(Notice::BadLink(_))]));
    assert_eq!(learner.place(), ("block", 0));
}

#[test]
fn lessons_and_their_attempt_version_1() {
    let mut learned = Learned::default();
    learned.add(&PATH[0], 1, true);
    learned.add(&PATH[3], 2, false);
    assert_format(include_str!("../../../fixtures/lessons-v1.json"), learned);
    let mut attempt = Exercise::new(&PATH[1], 1).begun();
    attempt.problem.has_slipped = true;
    let corner = attempt.round().position().place_at(0);
    assert_format(
        include_str!("../../../fixtures/lesson-attempt-v1.json"),
        settled(attempt.play(corner).unwrap()),
    );
}

#[test]
fn a_backup_brings_its_stars_and_undoing_it_takes_only_those() {
    let [here, there] = [Area::new(), Area::new()];
    Learner::at(here.new_tab(), "lesson=finish").take_lesson(1);
    Learner::at(there.new_tab(), "lesson=finish").take_lesson(0);
    Learner::at(there.new_tab(), "lesson=send").take_lesson(0);
    assert!(here.restore(&there.backup()));
    assert_eq!(here.data().lessons.all_stars(), 6);
    here.undo_restore();
    assert_eq!(here.data().lessons.all_stars(), 2);
}

#[test]
fn the_headline_counts_down_a_win() {
    let task = tasks().find(|exercise| exercise.task.aim == Aim::Win(3) && !exercise.is_idea()).unwrap();
    let step = |attempt: &LessonAttempt| Some(settled(attempt.play(attempt.hinted().hint()?).ok()?));
    let headlines = std::iter::successors(Some(LessonAttempt::at(task)), step).take(3).map(headline);
    assert_eq!(
        headlines.collect::<Vec<_>>(),
        ["Win in three moves.", "Win in 2 moves.", "Win with this move."]
    );
}
