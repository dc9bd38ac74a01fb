//! The moves of the round, with the coach's flags, and the way back to one that was cleared.

use leptos::html::Ol;
use rules::{Grid, Piece, Square};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::{
    coach::{Coach, Reviewed},
    session::{Analyzing, fields_but},
    tried::Tried,
};
use crate::{
    components::{
        effect::effect,
        frame::{
            forms::carried,
            icon::{self, Icon},
        },
        served::served,
        text::{live, served_text},
    },
    prelude::*,
    state::{commands::ReviewCommand, review::retry::Retry},
    text::{
        board::BoardWords,
        commands,
        messages::t,
        review::analysis as words,
        sides::{as_name, seat},
    },
};

#[derive(Clone, PartialEq)]
struct Entry {
    /// A choice has none.
    number: Option<usize>,
    piece: Piece,
    /// The id of its side.
    side: &'static str,
    name: String,
    flag: Option<String>,
}

fn entries<G: Reviewed>(coach: Coach<G>) -> Vec<Entry> {
    // From its end, where no move goes unjudged.
    let (analysis, review) = (coach.analysis.get().at(usize::MAX), coach.review.read());
    let has_turned = |number: usize| !G::IS_REVIEWED_AT_ONCE && review.turning == Some(number - 1);
    let flag = |number| words::flag(analysis.judgement(&review, number)?.grade, has_turned(number));
    let (round, board) = (analysis.round(), analysis.round().position().board());
    let is_open = |count: usize| round.up_to(count - 1).position().black().is_none();
    let entry = |((place, mover), count)| {
        // In Swap2 a player also places the other's stones.
        let stone = board.piece_on(place).filter(|piece| piece.is_stone());
        let (piece, side) = match stone {
            Some(stone) if is_open(count) => (stone, seat(round.position(), mover)),
            Some(stone) => (stone, stone.id()),
            None if board.is_choice(place) => (Piece::Either, seat(round.position(), mover)),
            None => (mover.into(), mover.letter()),
        };
        let number = (!board.is_choice(place)).then(|| round.position().move_number(count));
        Entry { number, piece, side, name: board.short_name(place), flag: flag(count) }
    };
    round.moves().zip(round.movers()).zip(1..).map(entry).collect()
}

#[component]
pub fn MoveList<G: Reviewed>(session: Analyzing<G>) -> impl IntoView {
    let (controller, rendered) = (session.controller, session.analysis.get_untracked());
    let is_long = rendered.round().position().is_long();
    let entries = Memo::new(move |_| entries(session.coach));
    let current = Memo::new(move |_| session.analysis.get().current_move(&session.coach.review.read()));
    // A slot stays in place as others come and go, so that stepping never rebuilds the focused one.
    let slots = Memo::new(move |_| entries.read().len().max(Square::COUNT));
    let slot = move |number: usize| {
        let entry = Memo::new(move |_| entries.read().get(number - 1).cloned());
        let flag = move || entry.get()?.flag;
        let side = move || match entry.get() {
            Some(Entry { piece, side, flag, .. }) if piece.is_stone() => {
                // A poor move in Swap2's opening is its player's, whoever then takes that color.
                let is_blamed = flag.is_some() && side != piece.id();
                markup!(
                    r#"<i class="pebble {}"></i><i class="{}">{}</i>"#,
                    piece.id(),
                    if is_blamed { "placer" } else { "spoken" },
                    html(as_name(side))
                )
            }
            entry => html(entry.map_or("", |entry| entry.side).into()),
        };
        view! {
            <li class:unused=move || entry.read().is_none() class:flagged=move || flag().is_some()>
                <button
                    name="at"
                    value=served(|| number - usize::from(untrack(flag).is_some()))
                    class:mistake=move || flag().is_some()
                    aria-current=move || (current.get() == number).then_some("step")
                    // Tab would take too long to get past a long round.
                    tabindex=move || (is_long && current.get().max(1) != number).then_some("-1")
                    on:click=controller.on_click(ReviewCommand::Explain(number))
                    on:mouseenter=move |_| session.pointed.set(Some(number))
                    on:mouseleave=move |_| session.pointed.set(None)
                >
                    <span>
                        <i inner_html=live(move || entry.get().map_or(Some(number), |entry| entry.number).map(|shown| format!("{shown}. ")).unwrap_or_default()) />
                        <b class=move || entry.get().map(|entry| entry.piece.id()) inner_html=drawn(side) />
                        <strong inner_html=live(move || flag().map(|flag| format!(" {flag}")).unwrap_or_default()) />
                    </span>
                    <span inner_html=live(move || format!(" {}", entry.get().map(|entry| entry.name).unwrap_or_default())) />
                </button>
            </li>
        }
    };
    let can_retry = move || {
        controller.cursor.is_active()
            && Retry::of(session.analysis.get(), &session.coach.review.read()).is_some()
    };
    let list = NodeRef::<Ol>::new();
    // Flags change the rows as they come.
    effect(move || {
        entries.track();
        current.track();
        request_animation_frame(move || {
            _ = list.get_untracked().map(|list| scroll_to(&list, current.get_untracked()))
        });
    });
    view! {
        <div class="moves">
            <div class="as-played" hidden=move || session.cleared.read().is_none()>
                <button class="button" type="button" on:click=controller.on_click(ReviewCommand::BringBack)>
                    <Icon shape=icon::UNDO />
                    <span inner_html=served_text(|| commands::label(ReviewCommand::BringBack)) />
                </button>
            </div>
            <div class="as-played retry-mistakes" hidden=move || !can_retry()>
                <button class="button" type="button" on:click=controller.on_click(ReviewCommand::RetryMistakes)>
                    <Icon shape=icon::RESTART />
                    <span inner_html=served_text(|| commands::label(ReviewCommand::RetryMistakes)) />
                </button>
            </div>
            <form role="none">
                {carried(served(|| fields_but(rendered, &["at"])))}
                <ol node_ref=list aria-label=served(|| t!(moves_list))>{move || (1..=slots.get()).map(slot).collect_view()}</ol>
            </form>
            <Tried session />
        </div>
    }
}

/// Scrolls the list alone, as `scrollIntoView` would take the page away from the board.
fn scroll_to(list: &HtmlElement, number: usize) -> Option<()> {
    let item: HtmlElement =
        list.query_selector(&format!("li:nth-child({})", number.max(1))).ok()??.unchecked_into();
    let (top, bottom) = (item.offset_top(), item.offset_top() + item.offset_height());
    list.set_scroll_top(list.scroll_top().min(top).max(bottom - list.client_height()));
    Some(())
}
