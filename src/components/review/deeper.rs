//! "Think deeper": its depth, and its best lines, each a button that steps through it.

use engine::FEW;
use leptos::html::Button;
use rules::Variant;

use super::{coach::Coach, session::Analyzing};
use crate::{
    browser::{
        deeper::{self, News},
        dialog, screens,
    },
    components::{
        effect::{derived, effect},
        frame::{
            controls::Tool,
            icon::{self, Icon},
        },
        served::served,
        text::{live, served_text},
    },
    prelude::*,
    state::{
        commands::ReviewCommand,
        conventions::Conventions,
        review::deeper::{Deeper, Stage},
    },
    text::{
        board::BoardWords,
        commands,
        messages::t,
        review::{deeper as words, searched::outlook},
    },
};

impl Coach<Variant> {
    pub(super) fn think_deeper(self) {
        let analysis = self.analysis.get();
        let Some(deeper) = Deeper::of(analysis) else {
            let why =
                if analysis.hides_values() { t!(analysis_values_hidden) } else { t!(refused_round_over) };
            return self.controller.announcer.notify(&why);
        };
        self.controller.announcer.remark(words::progress(&deeper));
        self.deeper.set(Some(deeper));
        deeper::start(analysis.shown(), move |news| match news {
            News::Found(insight) => {
                self.deeper.update(|deeper| _ = deeper.as_mut().map(|deeper| deeper.insight = insight))
            }
            News::Finished => self.end_search(Stage::Finished),
            News::Failed => self.end_search(Stage::Failed),
        });
    }

    fn end_search(self, stage: Stage) {
        deeper::stop();
        let Some(deeper) = self.deeper.get_untracked().map(|deeper| deeper.ended(stage)) else {
            return;
        };
        self.controller.announcer.remark(words::summary(&deeper));
        self.deeper.set(Some(deeper));
    }
}

impl Analyzing<Variant> {
    fn close_search(self) {
        deeper::stop();
        self.leave(".deeper");
        self.coach.deeper.set(None);
    }

    fn step_in_line(self, rank: usize) {
        let Some(mut deeper) = self.coach.deeper.get() else { return };
        let Some(next) = deeper.step(rank, self.analysis.get()) else {
            return self.controller.announcer.notify(&t!(analysis_line_ended));
        };
        let from = deeper.from;
        self.coach.deeper.set(Some(deeper));
        self.step(next);
        self.line_from.set(Some(from));
    }
}

/// In More. The other games are solved, so there is nothing deeper to find.
#[component]
pub fn DeeperTools(session: Analyzing<Variant>) -> impl IntoView {
    let (controller, game) = (session.controller, session.analysis.get_untracked().round().position());
    let is_open = derived(move || Deeper::of(session.analysis.get()).is_some());
    let chances = live(move || {
        if session.analysis.get().shows_chances() {
            t!(button_hide_chances)
        } else {
            commands::label(ReviewCommand::Chances)
        }
    });
    view! {
        {game.is_long().then(|| view! { <Tool controller command=ReviewCommand::ThinkDeeper icon=icon::MAGNIFIER enabled=is_open /> })}
        {game.weighs_every_move().then(|| view! { <Tool controller command=ReviewCommand::Chances icon=icon::PERCENT label=chances /> })}
    }
}

#[component]
pub fn DeeperLines(session: Analyzing<Variant>) -> impl IntoView {
    let stop = NodeRef::<Button>::new();
    let stage = Memo::new(move |_| session.coach.deeper.read().as_ref().map(|deeper| deeper.stage));
    effect(move || {
        let has_left = session
            .coach
            .deeper
            .read()
            .as_ref()
            .is_some_and(|deeper| !deeper.is_about(session.analysis.get()));
        if has_left {
            untrack(|| session.close_search());
        }
    });
    effect(move || {
        if stage.get() == Some(Stage::Thinking) {
            stop.get_untracked().inspect(|stop| dialog::hand_focus_to(stop));
        }
    });
    let slot = move |rank: usize| {
        let line = move || {
            let deeper = session.coach.deeper.read();
            let (deeper, line) =
                deeper.as_ref().and_then(|deeper| Some((deeper, deeper.insight.lines.get(rank)?)))?;
            let (position, steps) =
                (deeper.from.shown().position(), deeper.steps_into(line, session.analysis.get()));
            let name = |(&place, step)| {
                markup!(
                    r#" <span class="{}">{}</span>"#,
                    if step == steps { "shown" } else { "" },
                    html(position.short_name(place))
                )
            };
            let names: Html = line.moves.iter().zip(1..).map(name).collect();
            Some(markup!(
                r#"<b>{}</b><span class="line" dir="ltr">{}</span>"#,
                html(outlook(line.worth, position)),
                names
            ))
        };
        let line = Memo::new(move |_| line());
        view! {
            <li class:unused=move || line.read().is_none()>
                <button type="button" on:click=move |_| untrack(|| session.step_in_line(rank)) inner_html=drawn(move || line.get().unwrap_or_default()) />
            </li>
        }
    };
    let is_thinking = move || stage.get() == Some(Stage::Thinking);
    let has_lines =
        move || session.coach.deeper.read().as_ref().is_some_and(|deeper| !deeper.insight.lines.is_empty());
    // The computer's choices come back under the finger.
    let close = move || {
        session.close_search();
        screens::shield();
    };
    // Close is a button of its own, or a double tap would throw the lines away.
    let on_stop = move |_| match untrack(|| (is_thinking(), has_lines())) {
        (true, true) => session.coach.end_search(Stage::Stopped),
        (true, false) => close(),
        (false, _) => {}
    };
    view! {
        <section class="deeper" aria-label=served(|| commands::label(ReviewCommand::ThinkDeeper)) hidden=derived(move || stage.get().is_none())>
            <p inner_html=live(move || session.coach.deeper.read().as_ref().map(words::progress).unwrap_or_default()) />
            <button class="button" type="button" node_ref=stop aria-disabled=derived(move || (!is_thinking()).to_string()) on:click=on_stop inner_html=served_text(|| t!(deeper_stop)) />
            <button class="button" type="button" aria-label=served(|| t!(button_close)) on:click=move |_| close()>
                <Icon shape=icon::CROSS />
            </button>
            <ol>{(0..FEW).map(slot).collect_view()}</ol>
        </section>
    }
}
