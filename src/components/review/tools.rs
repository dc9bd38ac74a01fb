//! The switch above the analysis board, and the buttons under it.

use rules::{Mark, Opening, Round, Terms, Variant};

use super::{
    coach::Reviewed,
    session::{Analyzing, fields_but},
};
use crate::{
    browser::{
        dialog::{EXPORT_ID, PASTE_ID},
        share,
    },
    components::{
        board::large::terms_name,
        effect::derived,
        frame::{
            controls::{LinkTool, Segment, Tool, captioned},
            dialogs,
            forms::carried,
            icon::{self, Icon},
        },
        served::served,
        text::{live, served_text},
    },
    prelude::*,
    state::{
        commands::{Command, ReviewCommand},
        links::{
            fields::{OffBoard, round_fields, to_query},
            room_links::WayBack,
            routes::Routes,
        },
    },
    text::{commands, messages::t},
};

#[component]
pub fn OpenerSwitch<G: Reviewed>(session: Analyzing<G>) -> impl IntoView {
    let rendered = session.analysis.get_untracked();
    // With stones Black opens, whoever that is, so there the switch is for the opening.
    let has_stones = rendered.round().position().has_stones();
    let segment = move |mark: Mark| {
        let terms = Terms::Opening(Opening::BOTH[mark as usize]);
        let is_pressed = move |round: Round<G>| {
            if has_stones { round.position().terms() == Some(terms) } else { round.opener() == mark }
        };
        view! {
            <Segment
                controller=session.controller
                command=if has_stones { Command::SetTerms(terms) } else { ReviewCommand::Opener(mark).into() }
                label=served(|| captioned(if has_stones { terms_name(terms) } else { t!(analysis_opener, mark) }, t!(analysis_opener_caption)))
                pressed=derived(move || is_pressed(session.analysis.get().round()))
                submits=(!has_stones && mark != rendered.round().opener()).then(|| ("first", mark.id().into()))
            />
        }
    };
    view! {
        <form role="none" class="modes">
            {carried(served(|| fields_but(rendered.cleared(rendered.round().position(), Mark::X), &["moves", "first"])))}
            <div class="switch" role="group" aria-label=served(|| if has_stones { t!(opening_label) } else { t!(analysis_opener_switch) })>
                {segment(Mark::X)}
                {segment(Mark::O)}
            </div>
        </form>
    }
}

/// The way back to the round under review. It takes the place of the switch or the chart.
#[component]
pub fn AsPlayed<G: Reviewed>(session: Analyzing<G>) -> impl IntoView {
    let rendered = session.analysis.get_untracked();
    view! {
        <form role="none" class="modes as-played" hidden=move || session.way_back().is_none()>
            {carried(served(|| fields_but(rendered.as_played().unwrap_or(rendered), &[])))}
            <button class="button" on:click=session.controller.on_click(ReviewCommand::AsPlayed)>
                <Icon shape=icon::UNDO />
                <span inner_html=served_text(|| commands::label(ReviewCommand::AsPlayed)) />
            </button>
        </form>
    }
}

/// The way to Gomoku's analysis, for a round that was pasted on another page and may have been played by its rules.
#[component]
pub fn InGomoku(session: Analyzing<Variant>, routes: Routes) -> impl IntoView {
    let offered =
        move || Some(session.in_gomoku.get().filter(|&(own, _)| own == session.analysis.get().round())?.1);
    let href = move || {
        offered()
            .map(|round| [routes.analysis(round.position()), to_query(&round_fields(round))].join("?"))
            .unwrap_or_default()
    };
    view! { <a class="button in-gomoku" href=derived(href) hidden=derived(move || offered().is_none()) inner_html=served_text(|| t!(pasted_open_in_gomoku)) /> }
}

/// Takes the position on the board to its game. The way back to a room needs its place in the row, so then it is in More.
fn play_on<G: Reviewed>(
    session: Analyzing<G>,
    routes: &Routes,
    class: &'static str,
    is_in_more: bool,
) -> impl IntoView + use<G> {
    let (analysis, game) =
        (move || session.analysis.get(), routes.game(session.analysis.get_untracked().round().position()));
    let href = derived(move || format!("{game}?{}", analysis().play_on_query()));
    let away = derived(move || !analysis().can_play_on() || analysis().way_back.is_some() != is_in_more);
    view! { <LinkTool class icon=icon::PLAY label=served_text(|| t!(analysis_play_on)) href away /> }
}

#[component]
pub fn Tools<G: Reviewed>(session: Analyzing<G>, routes: Routes) -> impl IntoView {
    let (controller, rendered) = (session.controller, session.analysis.get_untracked());
    let analysis = move || session.analysis.get();
    let play_on = play_on(session, &routes, "tool play-on", false);
    let room = derived(move || analysis().way_back.map(|way| way.href(&routes)).unwrap_or_default());
    let is_of_a_tournament = move || matches!(analysis().way_back, Some(WayBack::Tournament(_)));
    let back =
        live(move || if is_of_a_tournament() { t!(analysis_to_tournament) } else { t!(analysis_to_room) });
    view! {
        <form role="none" class=derived(move || String::from(if analysis().way_back.is_some() { "tools of-a-room" } else { "tools" }))>
            {carried(served(|| fields_but(rendered, &["at"])))}
            <Tool
                controller
                command=ReviewCommand::Back
                icon=icon::PREVIOUS
                enabled=derived(move || !analysis().shown().is_empty() || (analysis().round().is_empty() && session.cleared.read().is_some()))
                submits=Some(("at", rendered.shown().len().saturating_sub(1).to_string()))
            />
            <Tool
                controller
                command=ReviewCommand::Forward
                class="tool forward"
                icon=icon::NEXT
                enabled=derived(move || analysis().shown() != analysis().round() || session.retry_stage().is_some())
                submits=Some(("at", (rendered.shown().len() + 1).to_string()))
            />
            <Tool controller command=ReviewCommand::ShowMe icon=icon::HINT enabled=derived(move || !analysis().hides_values() && analysis().shown().outcome().is_none()) />
            {play_on}
            <LinkTool class="tool to-room" icon=icon::UNDO label=back href=room away=derived(move || analysis().way_back.is_none()) />
        </form>
    }
}

#[component]
pub fn MoreTools<G: Reviewed>(session: Analyzing<G>, routes: Routes) -> impl IntoView {
    let (controller, rendered) = (session.controller, session.analysis.get_untracked());
    view! {
        {play_on(session, &routes, "tool", true)}
        <Tool controller command=ReviewCommand::RetryMistakes icon=icon::UNDO />
        <form role="none" class="contents">
            {carried(served(|| fields_but(rendered, &[&["at"][..], &OffBoard::KEYS].concat())))}
            <Tool controller command=ReviewCommand::Clear icon=icon::RESTART submits=Some(("moves", String::new())) />
        </form>
        <Tool
            controller
            command=ReviewCommand::HideValues
            icon=icon::EYE
            label=live(move || if session.analysis.get().hides_values() { t!(button_show_values) } else { t!(button_hide_values) })
        />
        <Tool
            controller
            command=ReviewCommand::Share
            icon=icon::SHARE
            label=live(move || if controller.cursor.is_active() && share::has_sheet() { t!(button_invite) } else { t!(button_share) })
        />
        <span class="contents" inner_html=served(|| dialogs::tool(PASTE_ID, icon::PLUS, t!(paste_title)) + dialogs::tool(EXPORT_ID, icon::COPY, t!(export_title))) />
    }
}
