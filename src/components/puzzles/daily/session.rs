//! A try at a day's puzzle, and the streak that it earns.

use std::time::Duration;

use leptos::{prelude::*, task::spawn_local};
use rules::{Classic, Grid, Mark, Round, Rules, Variant};

use crate::{
    browser::{
        address, clock,
        commands::{Activity, Command},
        sound::Sound,
        storage::Stored,
    },
    components::{
        board::cells::Cells,
        frame::{
            controller::{Controller, Report, Session, Via},
            share,
            thinking::{THINKING_TIME, reply_when_due},
        },
    },
    state::{
        conventions::{BoardKind, Conventions},
        links::query::Query,
        play::table::RESULT_GUARD_MS,
        puzzles::{
            classic::Stage,
            daily::{
                attempt::{Quest, Unfinished},
                calendar::Day,
                results::{Days, LocalDay},
            },
        },
    },
    text::{
        play::table,
        puzzles::{classic, daily as words},
    },
};

/// Until this hour, a tab goes on with the puzzle that it began before midnight.
const SMALL_HOURS: u32 = 2;
/// A timer for midnight itself would be late after the device has slept.
const DATE_CHECK: Duration = Duration::from_secs(5);

#[derive(Clone, Copy)]
pub struct Questing {
    pub controller: Controller,
    pub days: Stored<Days>,
    /// As the device last gave it.
    pub today: RwSignal<Day>,
    quest: Stored<Quest>,
    unfinished: Stored<Unfinished>,
    arrived_on: StoredValue<Day>,
    moved_at: StoredValue<f64>,
}

/// `None` while the device's date is before the first puzzle.
fn today() -> Option<Day> {
    let (year, month, day) = clock::date();
    Day::of(year, month, day).ok()
}

impl Questing {
    pub fn new() -> Self {
        Self {
            controller: Controller::new(Activity::Daily, BoardKind::Small),
            days: Stored::new(None, Days::default()),
            today: RwSignal::default(),
            quest: Stored::new(None, Quest::new(Day::default(), false)),
            unfinished: Stored::new(None, Unfinished::default()),
            arrived_on: StoredValue::default(),
            moved_at: StoredValue::new(f64::MIN),
        }
    }

    /// `None` on the server, which cannot know the player's date.
    pub fn quest(self) -> Option<Quest> {
        self.controller.cursor.is_active().then(|| self.quest.get())
    }

    pub fn round(self) -> Round<Variant> {
        self.quest().map_or_else(|| Round::of(Classic::default().into(), Mark::X), Quest::round)
    }

    fn look_at_the_date(self) -> Day {
        let day = today().unwrap_or_default();
        if day != self.today.get_untracked() {
            self.today.set(day);
        }
        day
    }

    fn note_time_zone(self) {
        let (now, mut days) = (
            LocalDay { day: self.look_at_the_date(), minutes_east: clock::minutes_east() },
            self.days.peek(),
        );
        days.visit(now);
        if days != self.days.peek() {
            self.days.update(move |days| days.visit(now));
        }
    }

    fn is_begun(self, quest: Quest) -> bool {
        let result = self.days.peek().of(quest.day);
        !result.solved && (!quest.is_fresh() || result.misses > 0)
    }

    /// The puzzle that the address asks for, else today's, or in the small hours the one begun before midnight.
    fn arrive(self) {
        let (day, held) = (self.look_at_the_date(), self.quest.peek());
        self.note_time_zone();
        self.arrived_on.set_value(day);
        let asked = Day::from_query(Query(&address::query()), day);
        let mut quest =
            held.resumed(asked.ok().flatten(), day, self.is_begun(held) && clock::hour() < SMALL_HOURS);
        quest.is_current &= today().is_some();
        self.turn_to(quest);
        let left = self.unfinished.peek().attempt;
        let has_left_yesterdays =
            left.is_some_and(|left| left.is_current && left.day.next() == day && quest.day == day);
        let fault = today().map_or(Some(words::WRONG_CLOCK), |_| asked.err().map(words::bad_date));
        let notice = fault.or((has_left_yesterdays && quest.is_fresh()).then_some(words::YESTERDAYS_WAITS));
        self.controller.announcer.set_notice(notice.map(String::from));
    }

    /// Shows the day of `quest` as it stands: solved, left unfinished, or new. A try that is left behind waits.
    fn turn_to(self, quest: Quest) {
        let (held, waiting) = (self.quest.peek(), self.unfinished.peek().attempt);
        let resumed = waiting.filter(|waiting| waiting.day == quest.day && held.day != quest.day);
        let left = Some(held).filter(|&held| held.day != quest.day && self.is_begun(held));
        if left.is_some() || resumed.is_some() {
            self.unfinished.set(Unfinished { attempt: left });
        }
        let quest = resumed.unwrap_or(quest);
        self.open(if quest.is_fresh() && self.days.peek().of(quest.day).solved {
            quest.solved()
        } else {
            quest
        });
    }

    fn open(self, quest: Quest) {
        self.controller.show_board(Some(quest.round().position().board_kind()));
        let is_todays = quest.day == self.today.get_untracked();
        address::replace_query(&if is_todays { String::new() } else { quest.day.query() });
        self.show(quest, table::reading(quest.round().position()));
    }

    fn show(self, quest: Quest, announcement: String) {
        self.quest.set(quest);
        self.controller.announcer.set_notice(None);
        self.controller.announcer.say(announcement);
    }

    fn advance(self, quest: Quest, by_person: bool) {
        let (day, is_on_time) = (quest.day, quest.is_on_time(self.look_at_the_date()));
        if quest.stage() == Stage::Solved {
            self.days.update(move |days| days.solve(day, is_on_time));
            self.note_time_zone();
        } else if by_person && quest.has_gone_wrong() {
            // At once, or a Retry ahead of the answer would hide it.
            self.days.update(move |days| days.miss(day));
        }
        self.show(quest, table::last_move(quest.round()));
        self.moved_at.set_value(clock::now());
        let moved = Sound::Move(!quest.round().position().turn());
        self.controller.sound(quest.stage().verdict().map_or(moved, Sound::End), by_person);
    }

    fn share(self) {
        let (quest, days, announcer) = (self.quest.peek(), self.days.peek(), self.controller.announcer);
        let page = address::current();
        let link = [page.split(['?', '#']).next().unwrap_or_default(), &quest.day.query()].join("?");
        spawn_local(async move {
            if share::hand_over(words::shared(quest, &days, &link), true, announcer).await {
                announcer.notify(words::COPIED);
            }
        });
    }
}

impl Session for Questing {
    fn take_over(&self) {
        let session = *self;
        self.days.follow(Days::default);
        self.quest.follow(|| Quest::new(Day::default(), false));
        self.unfinished.follow(Unfinished::default);
        self.arrive();
        // A page in view only offers the new puzzle: the board must not change under a finger.
        set_interval(move || _ = session.look_at_the_date(), DATE_CHECK);
        // An installed game stays open for days. The event bubbles up from the document.
        window_event_listener_untyped("visibilitychange", move |_| {
            if today().is_some_and(|day| day != session.arrived_on.get_value()) {
                session.arrive();
            }
        });
        let awaited = move || Some(session.quest.get()).filter(|quest| quest.stage() == Stage::Waiting);
        reply_when_due(
            awaited,
            || THINKING_TIME,
            move || session.advance(session.quest.peek().answered(), false),
        );
    }

    fn cells(&self) -> Cells {
        let (position, stage) = (self.round().position(), self.quest().map(Quest::stage));
        let is_enabled = |place| {
            stage == Some(Stage::Refuted) || (stage == Some(Stage::Solving) && position.check(place).is_ok())
        };
        Cells::of(position, is_enabled, |_| None)
    }

    fn report(&self) -> Report {
        let Some(quest) = self.quest() else { return Report { look: "daily unknown", ..Report::default() } };
        let days = self.days.get();
        Report {
            headline: words::headline(quest),
            onward: if quest.stage() == Stage::Refuted { classic::onward(Stage::Refuted) } else { "" },
            note: words::note(quest, &days, self.today.get()),
            mark: Some(quest.puzzle().solver()),
            verdict: quest.stage().verdict(),
            look: match quest.stage() {
                Stage::Refuted => "daily refuted",
                _ if days.of(quest.day).solved => "daily done",
                _ => "daily",
            },
            is_under_way: !quest.is_fresh() && quest.stage().verdict().is_none(),
            warning: self.days.warning(),
            ..Report::default()
        }
    }

    fn reading(&self) -> String {
        table::reading(self.quest.peek().round().position())
    }

    fn choose(&self, cell: usize, via: Via) {
        let quest = self.quest.peek();
        let (position, is_guarded) =
            (quest.round().position(), clock::now() - self.moved_at.get_value() < RESULT_GUARD_MS.into());
        let why = match (quest.play(position.place_at(cell)), quest.stage()) {
            (Ok(played), _) => return self.advance(played, true),
            (_, Stage::Refuted) if via != Via::Name && !is_guarded => return self.perform(Command::Retry),
            (_, Stage::Refuted | Stage::Solved) if via == Via::Pointer => return,
            (_, Stage::Refuted) => classic::RETRY_FIRST.into(),
            (_, Stage::Waiting) => table::WAIT.into(),
            (Err(illegal), _) => table::refusal(position, position.place_at(cell), illegal),
        };
        self.controller.refuse(why, via);
    }

    fn perform(&self, command: Command) {
        let (quest, today, announcer) =
            (self.quest.peek(), self.look_at_the_date(), self.controller.announcer);
        let turn_to = |day| self.turn_to(Quest::new(day, day == today));
        match (command, quest.day.previous()) {
            (Command::Retry, _) => self.open(Quest::new(quest.day, quest.is_current)),
            (Command::Earlier, Some(day)) => turn_to(day),
            (Command::Earlier, None) => announcer.remark(words::NO_EARLIER.into()),
            (Command::Later, _) if quest.day < today => turn_to(quest.day.next()),
            (Command::Later, _) => announcer.remark(words::NO_LATER.into()),
            (Command::Today, _) => {
                turn_to(today);
                // Its button has gone, and the board may have been built anew.
                let cursor = self.controller.cursor;
                request_animation_frame(move || cursor.move_to(cursor.center()));
            }
            (Command::ShareResult, _) if self.days.peek().of(quest.day).solved => self.share(),
            _ => {}
        }
    }
}
