//! The 3D view of the classic board. The grid underneath stays in charge of keys and screen readers.

use leptos::{ev::MouseEvent, html::Canvas};
use rules::Piece;

use super::cells::Cells;
use crate::{
    browser::scene::{Loader, Scene},
    components::{
        effect::{derived, effect},
        frame::{
            controller::Controller,
            icon::{self, Icon},
        },
        served::served,
    },
    prelude::*,
    state::{
        commands::{Command, Via},
        saved::shelf::Kept,
    },
    text::messages::t,
};

#[derive(Clone)]
enum Phase {
    Flat,
    /// The flat board stays in play meanwhile.
    Loading,
    Shown(Scene),
}

#[derive(Clone, Copy)]
pub struct SceneView {
    controller: Controller,
    phase: RwSignal<Phase, LocalStorage>,
    loader: StoredValue<Option<Loader>, LocalStorage>,
    canvas: NodeRef<Canvas>,
}

impl SceneView {
    pub fn new(controller: Controller) -> Self {
        let (phase, loader) = (RwSignal::new_local(Phase::Flat), StoredValue::new_local(None));
        Self { controller, phase, loader, canvas: NodeRef::new() }
    }

    pub fn is_shown(self) -> bool {
        matches!(*self.phase.read(), Phase::Shown(_))
    }

    fn is_flat(self) -> bool {
        matches!(*self.phase.read(), Phase::Flat)
    }

    /// The cell under a point of the viewport, in whichever view is shown.
    pub fn cell_at(self, x: f64, y: f64) -> Option<usize> {
        match &*self.phase.read_untracked() {
            Phase::Shown(scene) => scene.cell_at(x, y),
            Phase::Flat | Phase::Loading => self.controller.cursor.cell_at(x, y),
        }
    }

    pub fn take_over(self) {
        if self.controller.settings.peek().shows_scene {
            self.load();
        }
    }

    pub fn toggle(self) {
        if !untrack(|| self.is_flat()) {
            self.phase.set(Phase::Flat);
            self.controller.announcer.set_notice(None);
            self.remember(false);
        } else {
            self.controller.announcer.notify(&t!(scene_loading));
            self.load();
        }
    }

    fn remember(self, shown: bool) {
        self.controller.settings.update(move |settings| settings.shows_scene = shown);
    }

    fn load(self) {
        let Some(canvas) = self.canvas.get_untracked() else { return };
        self.phase.set(Phase::Loading);
        let mut loader = self.loader.write_value();
        loader.get_or_insert_with(|| Loader::new(move |outcome| self.on_outcome(outcome))).load(&canvas);
    }

    fn on_outcome(self, outcome: Result<Scene, String>) {
        match outcome {
            _ if untrack(|| self.is_flat()) => {}
            Ok(scene) => {
                self.phase.set(Phase::Shown(scene));
                self.controller.announcer.withdraw(&t!(scene_loading));
                // Only now, so that a browser without WebGL2 is not told so on every visit.
                self.remember(true);
            }
            Err(notice) => {
                self.phase.set(Phase::Flat);
                self.controller.announcer.notify(&notice);
            }
        }
    }

    fn draw(self, scene: &Scene, board: &Cells) {
        let set = |test: &dyn Fn(usize) -> bool| {
            (0..board.cells.len()).fold(0, |set, index| set | u16::from(test(index)) << index)
        };
        let focused = self.controller.cursor.visibly_focused();
        // As on the flat board, a lost round's lapse has the dotted sign, and what would have held the solid one.
        let drawn = scene.show(
            set(&|index| board.cells[index].piece == Some(Piece::X)),
            set(&|index| board.cells[index].piece == Some(Piece::O)),
            set(&|index| board.is_in_a_line(index)),
            set(&|index| board.cells[index].enabled),
            set(&|index| [Cells::HIGHLIGHTED, Cells::LOST].contains(&board.cells[index].look)),
            set(&|index| focused.map_or(board.cells[index].look == Cells::HELD, |own| own == index)),
        );
        if drawn.is_err() {
            self.on_outcome(Err(t!(scene_lost)));
        }
    }
}

#[component]
pub fn SceneCanvas(scene: SceneView, board: impl Fn() -> Cells + 'static) -> impl IntoView {
    let focus_changed = Trigger::new();
    effect(move || {
        for event in ["focusin", "focusout", "keyup"] {
            window_event_listener_untyped(event, move |_| focus_changed.notify());
        }
    });
    effect(move || {
        if let Phase::Shown(shown) = scene.phase.get() {
            focus_changed.track();
            scene.draw(&shown, &board());
        }
    });
    let on_click = move |click: MouseEvent| {
        if let Some(cell) = scene.cell_at(click.client_x().into(), click.client_y().into()) {
            scene.controller.choose(cell, Via::Pointer);
        }
    };
    view! { <canvas node_ref=scene.canvas class="scene" aria-hidden="true" on:click=on_click></canvas> }
}

#[component]
pub fn SceneTool(scene: SceneView) -> impl IntoView {
    view! {
        <button
            class="tool"
            type="button"
            aria-pressed=derived(move || (!scene.is_flat()).to_string())
            aria-disabled=derived(move || (!scene.controller.cursor.is_active()).to_string())
            on:click=scene.controller.on_click(Command::ToggleScene)
            inner_html=served(|| view! { <Icon shape=icon::CUBE /><span>{t!(scene_3d)}</span> }.rendered())
        />
    }
}
