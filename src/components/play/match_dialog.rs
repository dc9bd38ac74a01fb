//! Sets up a match between two players, or changes or ends one.

use leptos::{ev::SubmitEvent, prelude::*};
use rules::{Mark, Round};

use super::session::{Game, Playing};
use crate::{
    browser::{dialog, form},
    components::{
        frame::{controller::Via, dialogs::modal},
        served::served,
    },
    state::play::{
        matches::{LONGEST_NAME, Match, TARGETS},
        players::Seating,
        score::Standing,
        table::Action,
    },
    text::{messages::t, play::matches},
};

const MATCH_ID: &str = "match";
/// The two names, and the target.
const MATCH_FIELDS: [&str; 3] = ["x", "o", "wins"];

impl<G: Game> Playing<G> {
    pub(super) fn open_match_dialog(self) {
        let Some(dialog) = dialog::by_id(MATCH_ID) else { return };
        let Match { x_name, o_name, target, .. } = self.records.contest.peek();
        for (field, value) in MATCH_FIELDS.into_iter().zip([x_name, o_name, target.to_string()]) {
            form::fill_in(&dialog, field, &value);
        }
        dialog::open(&dialog);
    }

    /// A `contest` that is not on ends the match, and leaves the round alone.
    fn begin_match(self, contest: Match) {
        let table = self.table.peek();
        if contest.is_on() {
            // So that a later tab opens on the match, even if a link chose two players in this one.
            self.save_usual_players(self.usual_players().with(Seating::TwoPlayers));
            self.act(
                Action::Open(Round::of(table.position(), Mark::X), table.players(), Standing::Ranked),
                Via::Name,
            );
        }
        self.controller.announcer.say(if contest.is_on() {
            matches::match_score(&contest)
        } else {
            t!(match_ended)
        });
        self.records.contest.set(contest);
    }

    /// Changes the names or the target of the match that is on, and otherwise begins one.
    fn save_match(self, contest: Match) {
        if !self.records.contest.peek().is_undecided() {
            return self.begin_match(contest);
        }
        self.records.contest.update(move |own| own.amend(&contest));
        self.controller.announcer.say(matches::match_score(&self.records.contest.peek()));
    }
}

#[component]
pub fn MatchDialog<G: Game>(playing: Playing<G>) -> impl IntoView {
    let on_submit = move |submit: SubmitEvent| {
        let [x, o, wins] = MATCH_FIELDS.map(|name| form::submitted(&submit, name));
        let (target, names) = (wins.parse().unwrap_or(0), [x, o]);
        match &*form::pressed(&submit) {
            "save" => playing.save_match(Match::new(target, names)),
            "start" => playing.begin_match(Match::new(target, names)),
            "end" => playing.begin_match(Match::new(0, names)),
            _ => {}
        }
    };
    view! {
        <dialog {..modal(MATCH_ID)}>
            <form role="none" method="dialog" on:submit=on_submit inner_html=served(fields) />
        </dialog>
    }
}

/// The form holds its own state, so only the server need render it.
fn fields() -> String {
    let length = |wins: u32| {
        view! {
            <label class="choice">
                <input type="radio" name="wins" value=wins checked=wins == TARGETS[1] aria-label=t!(match_length, target = wins) />
                <span aria-hidden="true">{t!(match_length_choice, target = wins)}</span>
            </label>
        }
    };
    let name = |(name, mark): (&'static str, Mark)| {
        view! {
            <label class="field">
                {t!(match_name_field, mark)}
                <input name=name maxlength=LONGEST_NAME autocomplete="off" />
            </label>
        }
    };
    view! {
        <h2 id="match-title">{t!(match_title)}</h2>
        <fieldset class="row">
            <legend>{t!(match_length_legend)}</legend>
            {TARGETS.map(length).collect_view()}
        </fieldset>
        {MATCH_FIELDS.into_iter().zip(Mark::BOTH).map(name).collect_view()}
        // Enter presses the first button, which must never wipe out a score.
        <button class="button primary" value="save">
            <span class="unless-undecided">{t!(match_start)}</span>
            <span class="if-undecided">{t!(match_save)}</span>
        </button>
        <button class="button if-undecided" value="start">{t!(match_start_again)}</button>
        <button class="button end-match" value="end">{t!(match_end)}</button>
        <button class="button">{t!(button_cancel)}</button>
    }
    .to_html()
}
