//! An analysis on the board and in the address bar.

use leptos::task::spawn_local;
use rules::{Grid, Mark, Round, Variant};

use super::coach::{Coach, Reviewed};
use crate::{
    browser::{address, focus},
    components::{
        board::cells::Cells,
        frame::{
            controller::{Controller, Report, Session},
            share,
        },
    },
    prelude::*,
    state::{
        commands::{Activity, Command, ReviewCommand, Via},
        conventions::Conventions,
        links::{
            fields::{Field, OffBoard},
            query::Query,
        },
        records::offered_in_gomoku,
        review::{
            analysis::Analysis,
            judgement::{Tag, Value},
            retry::Stage,
            variations::Variations,
        },
        saved::shelf::Kept,
    },
    text::{cast::Cast, links, messages::t, play::table, records, review::analysis as words, words::Cue},
};

#[derive(Clone, Copy)]
pub struct Analyzing<G: Reviewed> {
    pub controller: Controller,
    pub analysis: RwSignal<Analysis<G>>,
    /// What was on the board before it was cleared, until it is brought back.
    pub cleared: RwSignal<Option<Analysis<G>>>,
    pub(super) variations: RwSignal<Variations<G>>,
    /// Those that went with `cleared`.
    cleared_variations: RwSignal<Variations<G>>,
    pub coach: Coach<G>,
    /// Where the computer began to show a line.
    pub line_from: RwSignal<Option<Analysis<G>>>,
    /// The number of the move in the list that is being pointed at.
    pub pointed: RwSignal<Option<usize>>,
    /// The coach's, for each place.
    pub values: Memo<Vec<Value>>,
    /// A round that was pasted from where rows count upwards.
    upside_down: RwSignal<Option<Round<G>>>,
    /// A round that was pasted, and what Gomoku's rules make of the same text.
    pub(super) in_gomoku: RwSignal<Option<(Round<G>, Round<Variant>)>>,
    /// Its start, on its usual board.
    game: G,
}

/// What a form must carry while there is no wasm, but for the `keys` that its buttons set.
pub fn fields_but(analysis: Analysis<impl Conventions>, keys: &[&str]) -> Vec<Field> {
    analysis.fields().into_iter().filter(|(key, _)| !keys.contains(key)).collect()
}

impl<G: Reviewed> Analyzing<G> {
    /// The state that the server renders for `query`.
    pub fn new(game: G, query: &str) -> Self {
        let controller = Controller::new(Activity::Analysis, game.board_kind());
        let analysis = RwSignal::new(Analysis::new(Round::of(game, Mark::X)));
        let coach = Coach::new(controller, analysis);
        let values = Memo::new(move |_| analysis.get().values(&coach.studied.read()));
        let session = Self {
            controller,
            analysis,
            cleared: RwSignal::new(None),
            variations: RwSignal::default(),
            cleared_variations: RwSignal::default(),
            coach,
            line_from: RwSignal::new(None),
            pointed: RwSignal::new(None),
            values,
            upside_down: RwSignal::new(None),
            in_gomoku: RwSignal::new(None),
            game,
        };
        session.read(query);
        session
    }

    fn read(self, query: &str) {
        let (analysis, fault) = Analysis::from_query(self.game, Query(query));
        let (variations, fault_in_them) = Variations::from_query(analysis.round(), Query(query));
        self.analysis.set(analysis);
        self.variations.set(variations);
        if self.game.is_long() {
            self.in_gomoku.set(offered_in_gomoku(Query(query)).map(|offered| (analysis.round(), offered)));
        }
        self.upside_down.set(Query(query).has("rows").then(|| analysis.round()));
        self.controller.announcer.set_notice(
            fault
                .or(fault_in_them)
                .map(|fault| links::fault(self.game, &fault))
                .or(records::opened(Query(query), analysis.round().position())),
        );
    }

    fn clear(self, game: G, opener: Mark) {
        self.leave_move_list();
        let analysis = self.analysis.get_untracked();
        let (kept, variations) = (
            analysis.worth_keeping(self.cleared.get_untracked()),
            std::mem::take(&mut *self.variations.write()),
        );
        if kept == Some(analysis) {
            self.cleared_variations.set(variations);
        }
        self.keep_cleared(kept);
        self.step(analysis.cleared(game, opener));
        if self.cleared.get_untracked().is_some() {
            self.controller.announcer.set_notice(Some(t!(analysis_cleared)));
        }
    }

    fn keep_cleared(self, cleared: Option<Analysis<G>>) {
        self.cleared.set(cleared);
        address::remember(
            cleared.map(|cleared| self.cleared_variations.read_untracked().query_with(cleared)).as_deref(),
        );
    }

    fn bring_back(self) {
        let (Some(cleared), tried) = (self.cleared.get_untracked(), self.analysis.get_untracked()) else {
            return;
        };
        self.leave_move_list();
        std::mem::swap(&mut *self.variations.write(), &mut *self.cleared_variations.write());
        self.keep_cleared(tried.reviewed().map(|_| tried));
        self.show(cleared, t!(analysis_brought_back));
    }

    pub(super) fn take_up(self, line: Round<G>) {
        self.leave_move_list();
        let analysis =
            self.coach.retry.get_untracked().map_or(self.analysis.get_untracked(), |retry| retry.from);
        self.step(analysis.taking_up(line));
        focus::reveal_status();
    }

    fn leave_move_list(self) {
        self.leave(".moves, .as-played");
    }

    /// Keeps the focus from vanishing with a button in that `part` of the page.
    pub(super) fn leave(self, part: &str) {
        if focus::is_within(part) {
            self.controller.cursor.move_to(self.controller.cursor.center());
        }
    }

    pub(super) fn step(self, analysis: Analysis<G>) {
        self.show(analysis, words::arrival(analysis));
    }

    pub(super) fn show(self, analysis: Analysis<G>, announcement: String) {
        self.line_from.set(None);
        self.pointed.set(None);
        self.coach.retry.set(None);
        self.analysis.set(analysis);
        address::replace_query(&self.variations.read_untracked().query_with(analysis));
        self.controller.announcer.set_notice(None);
        self.controller.announcer.say(announcement);
    }

    /// The review that a line or a retry was begun from, or the round as it was played.
    pub fn way_back(self) -> Option<Analysis<G>> {
        let retried = self.coach.retry.read().as_ref().map(|retry| retry.from);
        retried.or(self.line_from.get()).or(self.analysis.get().as_played())
    }

    pub fn pointed_cell(self) -> Option<usize> {
        let round = self.analysis.get().round();
        Some(round.position().board().index_of(round.moves().nth(self.pointed.get()?.checked_sub(1)?)?))
    }

    fn share(self) {
        let (shared, announcer) = (self.analysis.get_untracked(), self.controller.announcer);
        announcer.withdraw(&t!(link_copied));
        spawn_local(async move {
            // Whoever gets a review is not thereby invited to its room.
            let room = shared
                .way_back
                .map(|way| way.field())
                .map(|(key, code)| format!("&{key}={code}"))
                .unwrap_or_default();
            let is_copied = share::hand_over(address::current().replace(&room, ""), true).await;
            // If the board has moved on meanwhile, the link is no longer this page's.
            if is_copied && self.analysis.get_untracked() == shared {
                announcer.notify(&t!(link_copied));
            }
        });
    }
}

impl<G: Reviewed> Session for Analyzing<G> {
    fn take_over(&self) {
        let query = address::query();
        self.read(&query);
        if Query(&query).has("match") {
            self.coach.history.load();
        }
        if let Some(query) = address::remembered() {
            let cleared = Analysis::from_query(self.game, Query(&query)).0;
            self.cleared.set(Some(cleared));
            self.cleared_variations.set(Variations::from_query(cleared.round(), Query(&query)).0);
        }
        G::ask_for_values(self.coach, &query);
        let analysis = self.analysis.get_untracked();
        if let (Ok(Some(number)), false) =
            (Query(&query).number("retry", 1..=analysis.round().len()), analysis.hides_values())
        {
            self.resume_retry(number);
        }
        let announcer = self.controller.announcer;
        // Each of these may put something else on the clipboard.
        for event in ["copy", "blur"] {
            window_event_listener_untyped(event, move |_| announcer.withdraw(&t!(link_copied)));
        }
    }

    fn cells(&self) -> Cells {
        let position = self.analysis.get().shown().position();
        let goes_on = matches!(self.retry_stage(), Some(Stage::Right | Stage::Better | Stage::Wrong));
        let mut board = Cells::of(position, |place| goes_on || position.check(place).is_ok(), |_| None);
        for (cell, value) in board.cells.iter_mut().zip(self.values.get()) {
            value.prospect.inspect(|&prospect| cell.remark(&words::remark(prospect)));
            if let Some(tag) = value.tag.map(Tag::id) {
                cell.set_apart(Cue {
                    look: if position.is_long() { tag } else { cell.look },
                    remark: t!(value_tag, tag),
                });
            }
        }
        G::remark_on_chances(self.coach, &mut board);
        if let Some(cell) = self.pointed_cell() {
            board.cells[cell].look = "pointed";
        }
        board
    }

    fn report(&self) -> Report {
        if let Some(report) = self.retry_report() {
            return report;
        }
        let analysis = self.analysis.get();
        let position = analysis.shown().position();
        let names = self.coach.names();
        let named =
            names.as_ref().map(|names| Cast::of_review(analysis, analysis.shown().len(), Some(names)));
        let sides = Cast::of(position);
        let (mut headline, mut note, mut piece) = (
            table::turn_or_result(position.turn(), position.outcome(), named.as_ref().unwrap_or(&sides)),
            G::commentary(self.coach),
            Report::piece_of(position),
        );
        match analysis.ending_here() {
            Some(ending @ (OffBoard::Resigned(loser) | OffBoard::Late(loser))) => {
                headline = t!(result_win, player = sides.player(!loser));
                (note, piece) = (
                    table::lost_off_the_board(&sides.player(loser), ending == OffBoard::Late(loser)),
                    Some(position.piece_of(!loser)),
                );
            }
            Some(OffBoard::Agreed) => (headline, note, piece) = (t!(result_draw), t!(room_agreed), None),
            None => {}
        }
        let warning = (self.upside_down.get() == Some(analysis.round())).then(|| t!(pasted_rows));
        Report { headline, note, piece, look: "analysis", warning, ..Report::default() }
    }

    fn reading(&self) -> String {
        table::reading(self.analysis.get_untracked().shown().position())
    }

    fn choose(&self, cell: usize, via: Via) {
        let analysis = self.analysis.get_untracked();
        let position = analysis.shown().position();
        let place = position.board().place_at(cell);
        let is_solving = untrack(|| self.retry_stage()).is_none_or(|stage| stage == Stage::Solving);
        match (analysis.play(place), self.coach.retry.get_untracked()) {
            (tried, Some(retry)) if tried.is_ok() || !is_solving => {
                untrack(|| self.choose_in_retry(retry, place))
            }
            (Ok(next), _) => {
                self.variations.write().keep(next.round());
                self.step(next);
            }
            (Err(illegal), _) => self.controller.refuse(table::refusal(position, place, illegal), via),
        }
    }

    fn perform(&self, command: Command) {
        let (retry, announcer) = (self.coach.retry.get_untracked(), self.controller.announcer);
        // Most commands end a retry, and go on from the review.
        let analysis = retry.as_ref().map_or(self.analysis.get_untracked(), |retry| retry.from);
        let (round, shown) = (analysis.round(), analysis.shown().len());
        let command = match command {
            Command::Review(command) => command,
            Command::SetTerms(terms) if round.position().terms() != Some(terms) => {
                return self.clear(self.game.on_terms(terms), round.opener());
            }
            _ => return,
        };
        match command {
            ReviewCommand::Forward if retry.is_some() => _ = retry.map(|retry| self.skip_mistake(retry)),
            ReviewCommand::Back if retry.is_some() => self.show(analysis, t!(analysis_as_played)),
            ReviewCommand::ShowMe => untrack(|| self.show_me()),
            ReviewCommand::RetryMistakes => untrack(|| self.retry_mistakes()),
            ReviewCommand::Back if round.is_empty() && self.cleared.get_untracked().is_some() => {
                self.bring_back()
            }
            ReviewCommand::BringBack => self.bring_back(),
            ReviewCommand::Back if shown == 0 => announcer.remark(t!(analysis_no_earlier_move)),
            ReviewCommand::Back => self.step(analysis.at(shown - 1)),
            ReviewCommand::Forward if shown == round.len() => announcer.remark(t!(analysis_no_later_move)),
            ReviewCommand::Forward => self.step(analysis.at(shown + 1)),
            ReviewCommand::GoTo(moves) => self.step(analysis.at(moves)),
            ReviewCommand::Explain(number) => {
                // In a retry, the review is that of the move being tried.
                self.analysis.set(analysis);
                let review = self.coach.review.get_untracked();
                self.step(analysis.about_move(&review, number));
                if analysis.at(number).flags(&review, number) {
                    focus::reveal_status();
                }
            }
            ReviewCommand::Try(cell) => self.controller.choose(cell, Via::Name),
            ReviewCommand::Clear => self.clear(round.position(), round.opener()),
            ReviewCommand::Opener(opener) if opener != round.opener() => self.clear(round.position(), opener),
            ReviewCommand::Opener(_) => {}
            ReviewCommand::AsPlayed => {
                self.leave_move_list();
                self.show(untrack(|| self.way_back()).unwrap_or(analysis), t!(analysis_as_played));
            }
            ReviewCommand::HideValues => {
                let toggled = analysis.with_values_toggled();
                self.show(
                    toggled,
                    if toggled.hides_values() {
                        t!(analysis_values_hidden)
                    } else {
                        t!(analysis_values_shown)
                    },
                );
            }
            ReviewCommand::ThinkDeeper => untrack(|| G::think_deeper(self.coach)),
            ReviewCommand::Chances => {
                let toggled = analysis.with_chances_toggled();
                self.show(
                    toggled,
                    if toggled.shows_chances() {
                        t!(analysis_chances_shown)
                    } else {
                        t!(analysis_chances_hidden)
                    },
                );
            }
            ReviewCommand::Share => self.share(),
        }
    }
}
