//! Sets up a match between two players, or changes or ends one.

use leptos::ev::SubmitEvent;
use rules::Mark;

use super::session::{Game, Playing};
use crate::{
    browser::{dialog, form},
    components::{
        effect::derived,
        frame::{confirm::Confirm, dialogs::modal},
        served::served,
        text::{live, served_text},
    },
    prelude::*,
    state::play::{
        matches::{LONGEST_NAME, Match, TARGETS},
        sitting::{Input, Order, Question},
    },
    text::messages::t,
};

const MATCH_ID: &str = "match";
/// The two names, and the target.
const MATCH_FIELDS: [&str; 3] = ["x", "o", "wins"];

impl<G: Game> Playing<G> {
    pub(super) fn open_match_dialog(self) {
        let Some(dialog) = dialog::by_id(MATCH_ID) else { return };
        let Match { x_name, o_name, target, .. } = untrack(|| self.sitting.read().latest_match());
        for (field, value) in MATCH_FIELDS.into_iter().zip([x_name, o_name, target.to_string()]) {
            form::fill_in(&dialog, field, &value);
        }
        dialog::open(&dialog);
    }
}

#[component]
pub fn MatchDialog<G: Game>(playing: Playing<G>) -> impl IntoView {
    let on_submit = move |submit: SubmitEvent| {
        // It must have closed before any question opens, for the focus to find its way back.
        submit.prevent_default();
        dialog::by_id(MATCH_ID).inspect(|dialog| dialog.close());
        let [x, o, wins] = MATCH_FIELDS.map(|name| form::submitted(&submit, name));
        let (target, names) = (wins.parse().unwrap_or(0), [x, o]);
        playing.send(Input::Order(match &*form::pressed(&submit) {
            "save" => Order::Save(Match::new(target, names)),
            "start" => Order::Start(Match::new(target, names)),
            "end" => Order::Start(Match::new(0, names)),
            _ => return,
        }));
    };
    let is_undecided = move || playing.screen.read().has_undecided_match;
    let on_confirm = move || playing.send(Input::Confirm);
    view! {
        <dialog {..modal(MATCH_ID)}>
            <form role="none" method="dialog" on:submit=on_submit>
                <div class="contents" inner_html=served(fields) />
                // Enter presses the first button, which must never wipe out a score.
                <button class="button primary" value="save" inner_html=live(move || if is_undecided() { t!(match_save) } else { t!(match_start) }) />
                <button class="button" value="start" hidden=derived(move || !is_undecided()) inner_html=served_text(|| t!(match_start_again)) />
                <button class="button" value="end" hidden=derived(move || playing.screen.read().contest.is_none()) inner_html=served_text(|| t!(match_end)) />
                <button class="button" inner_html=served_text(|| t!(button_cancel)) />
            </form>
        </dialog>
        <Confirm id=Question::StartAfresh.id() words=|| [t!(afresh_question), t!(afresh_consequence), t!(afresh_button)] on_confirm />
        <Confirm id=Question::EndMatch.id() words=|| [t!(match_end_question), t!(match_end_consequence), t!(match_end)] on_confirm />
    }
}

/// The form holds its own state, so only the server need render it.
fn fields() -> Html {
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
    }
    .rendered()
}
