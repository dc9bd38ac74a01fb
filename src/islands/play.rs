//! The classic game, which alone has a 3D board and play through the server.

use rules::Classic;

use super::handover::Handover;
use crate::{
    browser::automation,
    components::{
        board::{
            cells::Cells,
            grid,
            scene::{SceneCanvas, SceneTool, SceneView},
        },
        effect::derived,
        frame::{
            controller::{Report, Session},
            forms::{BoardForm, Submits, turns_ahead},
            heading::fixed_heading,
            table_frame::TableFrame,
        },
        play::{
            Emphasis, MatchDialog, ModeSwitch, OpponentDialog, Playing, ResetQuestion, Scoreboard, Summary,
            Tally, Tools,
        },
        served::served,
    },
    prelude::*,
    state::{
        commands::{Command, Via},
        links::{fields::written_moves, table_links::review_query},
        saved::shelf::Kept,
    },
    text::messages::t,
};

pub const NAME: &str = "play";

pub fn island(Handover { query, routes }: Handover) -> impl IntoView {
    let playing = Playing::new(Classic::default(), &query);
    let (controller, scene) = (playing.controller, SceneView::new(playing.controller));
    let heading = fixed_heading(|| t!(classic_heading), Classic::default(), &routes);
    let analysis = routes.href("/analysis");
    let review = derived(move || {
        format!("{analysis}?{}", review_query(&playing.table.get().under_review().unwrap_or_default()))
    });
    view! {
        <TableFrame
            controller
            heading
            session=Play { playing, scene }
            form=served(|| board_form(playing))
            board=grid::fixed
            modes=view! { <ModeSwitch playing routes=routes.clone() /> }
            overlay=view! { <SceneCanvas scene board=move || playing.cells() /> <Emphasis playing /> }
            below=view! { <Scoreboard playing routes /> }
            tools=view! { <Tools playing review /> <SceneTool scene /> }
            more=view! { <Summary playing /> }
            rest=view! { <Tally playing /> <OpponentDialog playing /> <MatchDialog playing /> <ResetQuestion controller /> }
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
            Command::ToggleScene => self.scene.toggle(),
            _ => self.playing.perform(command),
        }
    }
}
