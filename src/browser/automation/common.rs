//! What `window.__game` has on every game's page.

use js_sys::{Object, Reflect};
use leptos::prelude::window;
use rules::{Grid, Mark, Move, Outcome, Round, Rules};
use serde::Serialize;
use wasm_bindgen::{JsValue, closure::Closure};

use crate::{
    browser::js::{self, field},
    state::play::score::Score,
};

/// What the page lends to scripts.
pub trait Automated<G: Rules>: Copy + 'static {
    fn round(self) -> Round<G>;
    fn score(self) -> Score;
    fn play(self, place: Move<G>);
    fn restart(self);

    fn outcome(self) -> Option<Outcome> {
        self.round().outcome()
    }

    fn is_over(self) -> bool {
        self.outcome().is_some()
    }
}

pub type Answer = Result<JsValue, JsValue>;

pub struct Api(Object);

impl Api {
    /// Publishes `observe`, `act` and `setState`. `read_move` finds the move in a request to `act`.
    pub fn expose<G: Rules>(
        page: impl Automated<G>,
        observe: impl Fn() -> JsValue + Copy + 'static,
        read_move: impl Fn(&JsValue) -> Result<Move<G>, JsValue> + 'static,
    ) -> Self {
        let api = Self(Object::new());
        api.define("observe", move |_, _| Ok(observe()));
        api.define("act", move |request, _| {
            if field(&request, "action") != "play" {
                return Err(bad_argument("action must be 'play'"));
            }
            page.play(read_move(&request)?);
            Ok(observe())
        });
        api.define("setState", move |state, _| {
            if field(&state, "newGame").as_bool() != Some(true) {
                return Err(bad_argument("state must be {newGame: true}"));
            }
            page.restart();
            Ok(observe())
        });
        _ = Reflect::set(&window(), &"__game".into(), &api.0);
        api
    }

    pub fn define(&self, name: &str, call: impl Fn(JsValue, JsValue) -> Answer + 'static) {
        let call: Box<dyn Fn(JsValue, JsValue) -> Answer> = Box::new(call);
        _ = Reflect::set(&self.0, &name.into(), &Closure::wrap(call).into_js_value());
    }
}

#[derive(Serialize)]
pub struct Observation {
    board: Vec<String>,
    turn: &'static str,
    result: Option<&'static str>,
    score: Tally,
}

#[derive(Serialize)]
struct Tally {
    x: u32,
    o: u32,
    draws: u32,
}

impl Observation {
    pub fn of<G: Rules>(page: impl Automated<G>) -> Self {
        let (position, Score { x, o, draws, .. }) = (page.round().position(), page.score());
        let board = position.board();
        let mut rows = vec![String::new(); board.columns()];
        for (index, place) in board.places().enumerate() {
            rows[index / board.columns()] += board.mark_on(place).map_or(".", Mark::letter);
        }
        let (turn, result) = (position.turn().letter(), page.outcome().map(result));
        Self { board: rows, turn, result, score: Tally { x, o, draws } }
    }
}

pub fn to_js(value: &impl Serialize) -> JsValue {
    js::value(&serde_json::to_string(value).unwrap_or_default())
}

pub fn result(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win(mark) => mark.letter(),
        Outcome::Draw => "draw",
    }
}

pub fn bad_argument(message: &str) -> JsValue {
    js_sys::TypeError::new(message).into()
}
