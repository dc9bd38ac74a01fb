//! A diagram that its reader can step through, and try a move in. Until it is hydrated, it is a picture.

use leptos::ev::KeyboardEvent;
use rules::{Classic, Round, Rules, Square, Squares};

use crate::{
    components::{
        board::{cells::Cells, cursor::Cursor, drawing::Drawing, grid::grid},
        effect::{derived, effect},
        frame::{
            forms::Submits,
            icon::{self, Icon},
        },
        served::served,
        text::live,
    },
    prelude::*,
    state::{
        articles::diagram_steps::Steps,
        board_kind::BoardKind,
        commands::{Activity, Command},
        keymap::Keymap,
    },
    text::{articles::diagram_steps as words, messages::t, play::table},
};

#[component]
pub fn LiveFigure(round: Round<Classic>, marked: Squares, label: String) -> impl IntoView {
    let (steps, said, cursor) =
        (RwSignal::new(Steps::new(round)), RwSignal::new(String::new()), Cursor::new());
    effect(move || untrack(|| cursor.activate()));
    let board = Memo::new(move |_| {
        let position = steps.get().shown.position();
        let mut board = Cells::of(position, |square| position.check(square).is_ok(), |_| None);
        for square in marked.into_iter().filter(|_| steps.get().is_home()) {
            board.cells[square.index()].look = Cells::HIGHLIGHTED;
        }
        board
    });
    let label = move || {
        if steps.get().is_home() { label.clone() } else { table::reading(steps.get().shown.position()) }
    };

    let step = move |name: String, shape, go: fn(Steps) -> Option<Steps>| {
        let on_click = move |_| {
            if let Some(next) = go(steps.get_untracked()) {
                steps.set(next);
                said.set(words::arrival(next));
            }
        };
        view! {
            <button class="tool" type="button" aria-label=name aria-disabled=derived(move || go(steps.get()).is_none().to_string()) on:click=on_click>
                <Icon shape />
            </button>
        }
    };
    let try_move = move |cell, _| {
        let before = steps.get_untracked();
        if let Some(after) = Square::from_index(cell).and_then(|square| before.trying(square)) {
            steps.set(after);
            said.set(words::trial(before, after));
        }
    };
    let on_key = move |key: KeyboardEvent| {
        let keymap = Keymap { activity: Activity::Puzzles, board: BoardKind::Small };
        if let Some(Command::Arrow(direction)) = Command::of_key(&key.key(), &key.code(), keymap) {
            key.prevent_default();
            cursor.step(direction);
        }
    };
    let class = move || {
        [
            "walk",
            if cursor.is_active() { "live" } else { "" },
            if steps.get().is_home() { "" } else { "away" },
        ]
        .join(" ")
    };
    view! {
        <div class=derived(class)>
            <div class="stage" on:keydown=on_key>
                <div class="diagram" role="img" aria-label=derived(label)>
                    <Drawing board />
                </div>
                {grid(board, cursor, Submits::Nothing, served(|| t!(diagram_try)), try_move)}
            </div>
            <div class="steps">
                {step(served(|| t!(diagram_back)), icon::PREVIOUS, Steps::back)}
                {step(served(|| t!(diagram_reset)), icon::RESTART, |steps| (!steps.is_home()).then(|| Steps::new(steps.figure)))}
                {step(served(|| t!(diagram_forward)), icon::NEXT, Steps::forward)}
            </div>
            <output inner_html=live(move || said.get()) />
        </div>
    }
}
