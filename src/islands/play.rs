//! The classic game, which alone has a 3D board and play through the server.

use leptos::prelude::*;
use rules::Classic;

use super::handover::Handover;
use crate::{
    browser::automation,
    components::{
        board::{
            cells::Cells,
            grid,
            scene::{SceneCanvas, SceneSwitch, SceneView},
        },
        effect::derived,
        frame::{
            controller::{Report, Session, Via},
            forms::{BoardForm, Submits, turns_ahead},
            table_frame::TableFrame,
        },
        play::{ModeSwitch, Playing, Scoreboard, SettingsDialogs, Tools},
        served::served,
    },
    state::{
        commands::Command,
        links::{fields::written_moves, table_links::review_query},
    },
};

pub const NAME: &str = "play";

pub fn island(Handover { query, routes }: Handover) -> impl IntoView {
    let playing = Playing::new(Classic::default(), &query);
    let scene = SceneView::new(playing.controller);
    let analysis = routes.href("/analysis");
    let review = derived(move || {
        format!("{analysis}?{}", review_query(&playing.table.get().under_review().unwrap_or_default()))
    });
    view! {
        <TableFrame
            controller=playing.controller
            session=Play { playing, scene }
            form=served(|| board_form(playing))
            board=grid::fixed
            modes=view! { <ModeSwitch playing routes /> }
            overlay=view! { <SceneCanvas scene board=move || playing.cells() /> }
            below=view! {
                <Scoreboard playing beside=() />
                <Tools playing review />
                <SettingsDialogs playing />
            }
            extras=view! { <SceneSwitch scene /> }
        />
    }
}

fn board_form(playing: Playing<Classic>) -> BoardForm {
    let (table, mut carried) = (playing.table.peek(), playing.carried_players());
    let (opener, submits) = match table.round() {
        round if table.is_over() => (!round.opener(), Submits::NextRound),
        round => (round.opener(), Submits::After(written_moves(round))),
    };
    carried.push(("first", opener.id().into()));
    BoardForm { carried, submits, turns: turns_ahead(table.position(), table.players().computer()) }
}

#[derive(Clone, Copy)]
struct Play {
    playing: Playing<Classic>,
    scene: SceneView,
}

impl Session for Play {
    fn take_over(&self) {
        let scene = self.scene;
        self.playing.take_over();
        scene.take_over();
        automation::classic::expose(self.playing, move |x, y| scene.cell_at(x, y));
    }

    fn cells(&self) -> Cells {
        self.playing.cells()
    }

    fn report(&self) -> Report {
        Report { look: if self.scene.is_shown() { "in-scene" } else { "" }, ..self.playing.report() }
    }

    fn reading(&self) -> String {
        self.playing.reading()
    }

    fn choose(&self, cell: usize, via: Via) {
        self.playing.choose(cell, via);
    }

    fn perform(&self, command: Command) {
        match command {
            Command::ShowScene(shown) => self.scene.choose(shown),
            _ => self.playing.perform(command),
        }
    }
}
