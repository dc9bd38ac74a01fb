//! Sets up a match between two players, or changes or ends one.

use leptos::ev::SubmitEvent;
use protocol::FACES;
use rules::{Mark, Piece};

use super::session::{Game, Playing};
use crate::{
    browser::{dialog, form},
    components::{
        effect::derived,
        frame::{confirm::Confirm, dialogs::modal, faces::person},
        served::served,
        text::{live, served_text},
    },
    prelude::*,
    state::conventions::Conventions,
    state::play::{
        matches::{LONGEST_NAME, Match, TARGETS},
        sitting::{Input, Order, Question},
    },
    text::{messages::t, sides::seat},
};

const MATCH_ID: &str = "match";
/// The two names, the two animals, and the target.
const MATCH_FIELDS: [&str; 5] = ["x", "o", "x-face", "o-face", "wins"];

/// What a player who has typed no name is called.
fn animal(face: &str) -> String {
    if face.is_empty() { String::new() } else { t!(animal, face) }
}

impl<G: Game> Playing<G> {
    pub(super) fn open_match_dialog(self) {
        let Some(dialog) = dialog::by_id(MATCH_ID) else { return };
        let Match { x_name, o_name, faces: [x_face, o_face], target, .. } =
            untrack(|| self.sitting.read().latest_match());
        let typed = |name: String, face: &str| if name == animal(face) { String::new() } else { name };
        let values = [typed(x_name, &x_face), typed(o_name, &o_face), x_face, o_face, target.to_string()];
        for (field, value) in MATCH_FIELDS.into_iter().zip(values) {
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
        let [x, o, x_face, o_face, wins] = MATCH_FIELDS.map(|name| form::submitted(&submit, name));
        let called = |name: String, face: &str| if name.trim().is_empty() { animal(face) } else { name };
        let mut new = Match::new(wins.parse().unwrap_or(0), [called(x, &x_face), called(o, &o_face)])
            .with_faces([x_face, o_face]);
        playing.send(Input::Order(match &*form::pressed(&submit) {
            "save" => Order::Save(new),
            "start" => Order::Start(new),
            "end" => {
                new.target = 0;
                Order::Start(new)
            }
            _ => return,
        }));
    };
    let is_undecided = move || playing.screen.read().has_undecided_match;
    let on_confirm = move || playing.send(Input::Confirm);
    view! {
        <dialog {..modal(MATCH_ID)}>
            <form role="none" method="dialog" on:submit=on_submit>
                <div class="contents" inner_html=served(|| fields(playing.game)) />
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
fn fields(game: impl Conventions) -> Html {
    let length = |wins: u32| {
        view! {
            <label class="choice">
                <input type="radio" name="wins" value=wins checked=wins == TARGETS[1] aria-label=t!(match_length, target = wins) />
                <span aria-hidden="true">{t!(match_length_choice, target = wins)}</span>
            </label>
        }
    };
    // Each side has half of the animals, so that no two players look alike.
    let player = |(index, mark): (usize, Mark)| {
        let choice = |id: &'static str| {
            let label = if id.is_empty() { t!(match_no_animal) } else { animal(id) };
            view! {
                <label class="level">
                    <input type="radio" name=MATCH_FIELDS[2 + index] value=id checked=id.is_empty() aria-label=label />
                    <span class="contents" inner_html=person(id, if game.has_stones() { Piece::Either } else { mark.into() }) />
                </label>
            }
        };
        let own = [""].into_iter().chain(FACES.into_iter().skip(index).step_by(2));
        view! {
            <label class="field">
                {t!(match_name_field, mark = seat(game, mark))}
                <input name=MATCH_FIELDS[index] maxlength=LONGEST_NAME autocomplete="off" />
            </label>
            <fieldset class=["animals", mark.id()].join(" ") aria-label=t!(match_animal_field, mark = seat(game, mark))>{own.map(choice).collect_view()}</fieldset>
        }
    };
    view! {
        <h2 id="match-title">{t!(match_title)}</h2>
        <fieldset class="row">
            <legend>{t!(match_length_legend)}</legend>
            {TARGETS.map(length).collect_view()}
        </fieldset>
        {Mark::BOTH.into_iter().enumerate().map(player).collect_view()}
    }
    .rendered()
}
