//! The page's side of the worker, whose wasm is built from `crates/worker`.

use engine::{Candidate, Opponent, Prospect, Thought, Verdict, Worth};
use js_sys::{Array, Promise};
use rules::{Grid, Place, Round, Variant};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::js::field;

/// What Master may take for a move or a hint.
pub const MASTERS_MS: f64 = 850.0;

#[wasm_bindgen(raw_module = "bridges/thinker.js")]
extern "C" {
    #[wasm_bindgen(js_name = startThinker)]
    pub fn start(game: &str);

    /// Drops every question of the table.
    #[wasm_bindgen(js_name = stopThinking)]
    pub fn stop();

    /// Starts the worker afresh, if it is in trouble.
    #[wasm_bindgen(js_name = retryThinker)]
    pub fn retry();

    #[wasm_bindgen(js_name = watchThinker)]
    fn watch_thinker(listener: &JsValue);

    fn ask(asker: &str, setup: &str, opener: &str, moves: &str, opponent: &str, ms: f64) -> Promise;
}

pub struct Question {
    pub round: Round<Variant>,
    /// Whose move is wanted. Without one, the answer is Master's best few, after a fixed amount of work.
    pub opponent: Option<Opponent>,
    pub ms: f64,
    pub asker: Asker,
}

/// Only a script's question fails with the worker. The others wait until it has been started again.
#[derive(Clone, Copy)]
pub enum Asker {
    Table,
    Review,
    Script,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Trouble {
    Stalled,
    Failed,
    /// The browser lacks wasm's vector instructions.
    TooOld,
}

/// Reports what keeps a question from its answer, and `None` once nothing does.
pub fn watch(report: impl Fn(Option<Trouble>) + 'static) {
    let listener: Box<dyn Fn(String)> = Box::new(move |trouble| {
        report(match &*trouble {
            "stalled" => Some(Trouble::Stalled),
            "failed" => Some(Trouble::Failed),
            "too-old" => Some(Trouble::TooOld),
            _ => None,
        });
    });
    watch_thinker(&Closure::wrap(listener).into_js_value());
}

/// `None` if it was stopped, or has failed. An answer has a candidate, unless the round is over.
pub async fn think(Question { round, opponent, ms, asker }: Question) -> Option<Thought<Place>> {
    let (position, opponent) = (round.position(), opponent.map_or("", Opponent::id));
    let asked = ask(
        ["table", "review", "script"][asker as usize],
        &position.setup(),
        round.opener().id(),
        &round.move_names().join(" "),
        opponent,
        ms,
    );
    let answer = JsFuture::from(asked).await.unwrap_or_default();
    let candidate = |found: JsValue| {
        Some(Candidate {
            place: position.place_at(number(&found, "index")? as usize),
            worth: worth_in(&found)?,
        })
    };
    let candidates: Array = field(&answer, "candidates").dyn_into().ok()?;
    let nodes = number(&answer, "nodes").unwrap_or_default() as u32;
    Some(Thought { candidates: candidates.iter().filter_map(candidate).collect(), nodes })
}

fn number(object: &JsValue, name: &str) -> Option<f64> {
    field(object, name).as_f64()
}

/// That of a move or a line, as the worker sends it.
pub(super) fn worth_in(found: &JsValue) -> Option<Worth> {
    let value = number(found, "value")?;
    let proven =
        |moves| Worth::Proven(Prospect { verdict: Verdict::of_sign(value as i8), moves: moves as usize });
    Some(number(found, "moves").map_or(Worth::Estimate(value as f32), proven))
}
