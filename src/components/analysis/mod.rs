//! The Analysis page's island.

mod move_list;
mod session;

use leptos::prelude::*;

use self::{move_list::MoveList, session::Session};
use super::{
    board::{BoardView, PlayableBoard},
    controls::{Carried, HelpTools, Segment, Tool},
    effect::effect,
    icon,
    islands::Handover,
    status::{Status, StorageWarning, tone},
};
use crate::{
    browser::address,
    game::{Mark, Prospect, Round, Square, Squares, words},
};

type Prospects = [Option<Prospect>; Square::COUNT];

#[component]
pub fn AnalysisBoard(handover: Handover) -> impl IntoView {
    let session = Session::new(&handover.query);
    effect(move || session.take_over());

    let line = session.analysis.get_untracked().line();
    let shown = move || session.analysis.get().shown();
    let prospects = Memo::new(move |_| {
        let (position, mut prospects) = (shown().position(), Prospects::default());
        for square in position.legal_moves().filter(|_| session.shows_values.get()) {
            prospects[square.index()] = Some(Prospect::of(position, square));
        }
        prospects
    });
    let board = Signal::derive(move || BoardView {
        board: shown().position().board(),
        enabled: shown().position().legal_moves(),
        highlighted: Squares::NONE,
        remarks: prospects
            .get()
            .map(|prospect| prospect.map(|prospect| format!("{} in {}", prospect.word(), prospect.moves))),
        moves: Some(shown().digits()),
    });
    let commentary = Signal::derive(move || {
        if session.shows_values.get() { session.analysis.get().commentary() } else { String::new() }
    });
    let opener = move |label, mark: Mark| {
        view! {
            <Segment
                label
                caption="from an empty board"
                pressed=Signal::derive(move || shown().opener() == mark)
                submits=("first", mark.id().into())
                on_press=Callback::new(move |()| session.clear(mark))
            />
        }
    };
    view! {
        <div class="table analysis">
            <form role="none" class="modes">
                <div class="switch" role="group" aria-label="Who opens">
                    {opener("X opens", Mark::X)}
                    {opener("O opens", Mark::O)}
                </div>
            </form>
            <Status
                announcer=session.announcer
                headline=Signal::derive(move || words::neutral_headline(shown().position()))
                note=commentary
                tone=Signal::derive(move || tone(shown().position()))
            />
            <form role="none" class="board">
                <Carried name="first" value=line.opener().id() />
                <Values prospects />
                <PlayableBoard
                    view=board
                    cursor=session.cursor
                    on_choose=Callback::new(move |(square, via)| session.choose(square, via))
                />
            </form>
            <Tools session />
            <form role="none" class="moves">
                <CarriedLine line />
                <MoveList session />
            </form>
            <div class="extras">
                <HelpTools cursor=session.cursor announcer=session.announcer on_read=Callback::new(move |()| session.read_board()) />
            </div>
            <StorageWarning
                warning=Signal::derive(move || session.settings.warning().unwrap_or_default())
                announcer=session.announcer
            />
        </div>
    }
}

/// The words on the empty squares. Screen readers get them in the squares' names.
#[component]
fn Values(prospects: Memo<Prospects>) -> impl IntoView {
    let value = move |square: Square| {
        let prospect = move || prospects.get()[square.index()];
        view! {
            <div class=move || prospect().map(Prospect::word)>
                <b>{move || prospect().map(Prospect::word)}</b>
                <small>{move || prospect().map(|prospect| format!("in {}", prospect.moves))}</small>
            </div>
        }
    };
    view! { <div class="values" aria-hidden="true">{Squares::ALL.into_iter().map(value).collect_view()}</div> }
}

#[component]
fn CarriedLine(line: Round) -> impl IntoView {
    view! {
        <Carried name="moves" value=line.digits() />
        <Carried name="first" value=line.opener().id() />
    }
}

#[component]
fn Tools(session: Session) -> impl IntoView {
    let first = session.analysis.get_untracked();
    let analysis = move || session.analysis.get();
    let ready = Signal::derive(move || session.cursor.is_active());
    view! {
        <form role="none" class="tools">
            <CarriedLine line=first.line() />
            <Tool
                icon=icon::PREVIOUS
                label="Back"
                enabled=Signal::derive(move || analysis().shown().len() > 0)
                submits=("at", first.shown().len().saturating_sub(1).to_string())
                on_press=Callback::new(move |()| session.back())
            />
            <Tool
                icon=icon::NEXT
                label="Forward"
                enabled=Signal::derive(move || analysis().shown() != analysis().line())
                submits=("at", (first.shown().len() + 1).to_string())
                on_press=Callback::new(move |()| session.forward())
            />
            <Tool
                icon=icon::RESTART
                label="Clear"
                enabled=true
                submits=("moves", String::new())
                on_press=Callback::new(move |()| session.clear(analysis().line().opener()))
            />
            <Tool
                class="tool wide"
                icon=icon::EYE
                label=Signal::derive(move || String::from(if session.shows_values.get() { "Hide values" } else { "Show values" }))
                enabled=ready
                on_press=Callback::new(move |()| session.toggle_values())
            />
            <Tool
                class="tool wide"
                icon=icon::SHARE
                label=Signal::derive(move || String::from(if ready.get() && address::can_share() { "Share" } else { "Copy link" }))
                enabled=ready
                on_press=Callback::new(move |()| session.share())
            />
        </form>
    }
}
