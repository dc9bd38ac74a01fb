//! The Play page's island.

mod mode_switch;
mod scoreboard;
mod session;
mod settings;

use leptos::prelude::*;

use self::{
    mode_switch::ModeSwitch,
    scoreboard::Scoreboard,
    session::Session,
    settings::{SETTINGS_ID, SettingsDialogs},
};
use super::{
    board::{BoardView, PlayableBoard},
    controls::{Carried, Tool},
    icon,
    status::{Status, StorageWarning, tone},
};
use crate::{
    browser::dom,
    game::{Action, Game, Squares, words},
};

/// `query` is the one that the server rendered, which a cached page's address need not match.
#[component]
pub fn Play(query: String) -> impl IntoView {
    let session = Session::new(&query);
    Effect::new(move || session.take_over());

    let game = move || session.game.get();
    let first = session.game.peek();
    let finished = first.round().outcome().is_some();
    // On a finished board, a square submits the next round.
    let opener = if finished { !first.round().opener() } else { first.round().opener() };
    view! {
        <div class="table">
            <ModeSwitch session />
            <Status
                announcer=session.announcer
                headline=Signal::derive(move || words::headline(game()))
                note=Signal::derive(move || session.note())
                tone=Signal::derive(move || tone(game().round().position()))
            />
            <form class=if finished { "board just-finished" } else { "board" }>
                <CarriedPlayers game=first />
                <Carried name="first" value=opener.id() />
                <PlayableBoard
                    view=Signal::derive(move || board_view(game()))
                    cursor=session.cursor
                    on_choose=Callback::new(move |(square, via)| session.choose(square, via))
                />
            </form>
            <Scoreboard session />
            <Tools session />
            <StorageWarning warning=Signal::derive(move || session.storage_warning()) announcer=session.announcer />
            <SettingsDialogs session />
        </div>
    }
}

fn board_view(game: Game) -> BoardView {
    let position = game.round().position();
    let finished = position.outcome().is_some();
    BoardView {
        board: position.board(),
        enabled: match game.awaiting_reply() {
            Some(_) => Squares::NONE,
            None if finished => Squares::ALL,
            None => position.legal_moves(),
        },
        highlighted: Squares::NONE,
        moves: (!finished).then(|| game.round().digits()),
    }
}

#[component]
fn CarriedPlayers(game: Game) -> impl IntoView {
    view! {
        <Carried name="vs" value=game.players().versus() />
        <Carried name="you" value=game.players().you.id() />
    }
}

#[component]
fn Tools(session: Session) -> impl IntoView {
    let first = session.game.peek();
    let ready = Signal::derive(move || session.cursor.is_active());
    let muted = move || session.settings.get().muted;
    view! {
        <form class="tools">
            <CarriedPlayers game=first />
            <Tool
                class="tool primary"
                icon=icon::RESTART
                label="Restart"
                enabled=true
                submits=("first", (!first.round().opener()).id().into())
                on_press=Callback::new(move |()| session.act(Action::Restart))
            />
            <Tool
                icon=Signal::derive(move || if muted() { icon::SOUND_OFF } else { icon::SOUND_ON })
                label=Signal::derive(move || String::from(if muted() { "Unmute" } else { "Mute" }))
                enabled=ready
                on_press=Callback::new(move |()| session.toggle_sound())
            />
            <Tool
                icon=icon::SETTINGS
                label="Settings"
                enabled=ready
                on_press=Callback::new(|()| dom::open_dialog(SETTINGS_ID))
            />
        </form>
    }
}
