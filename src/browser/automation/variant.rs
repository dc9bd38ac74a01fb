//! `window.__game` for rooms, and for every game but the classic one. Moves go by their names here.

use engine::Opponent;
use js_sys::{Array, Reflect};
use rules::{Grid, Mark, Outcome, Place, Round, Rules, Variant};
use serde::Serialize;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::future_to_promise;

use super::common::{Answer, Api, Automated, Observation, bad_argument, to_js};
use crate::{
    browser::{
        js::field,
        thinker::{self, Asker, MASTERS_MS, Question},
    },
    state::{
        conventions::Conventions,
        links::query::{play_moves, typed_place},
    },
};

const LONGEST_MS: f64 = 60_000.0;
/// For the question's way to the worker and back.
const TRAVEL_MS: f64 = 3.0;

pub fn expose(page: impl Automated<Variant>) {
    expose_moves(page, move || observe(page)).define("think", move |request, _| {
        Ok(future_to_promise(think(page.round().position(), request)).into())
    });
}

/// `presence` gives the page's seat, and whether it is connected. The page may `add` to each observation.
pub fn expose_room(
    page: impl Automated<Variant>,
    presence: impl Fn() -> (Option<Mark>, bool) + Copy + 'static,
    add: impl Fn(&JsValue) + Copy + 'static,
) {
    expose_moves(page, move || {
        let (observation, (you, is_connected)) = (observe(page), presence());
        _ = Reflect::set(&observation, &"you".into(), &you.map_or(JsValue::NULL, |you| you.letter().into()));
        _ = Reflect::set(&observation, &"connected".into(), &is_connected.into());
        add(&observation);
        observation
    });
}

fn expose_moves(page: impl Automated<Variant>, observe: impl Fn() -> JsValue + Copy + 'static) -> Api {
    let read_move = move |request: &JsValue| {
        place_named(page.round(), &field(request, "move"))
            .ok_or_else(|| bad_argument("move must be a move's name"))
    };
    Api::expose(page, observe, read_move)
}

fn observe(page: impl Automated<Variant>) -> JsValue {
    #[derive(Serialize)]
    struct Whole {
        game: &'static str,
        moves: Vec<String>,
        legal: Vec<String>,
        black: Option<&'static str>,
        #[serde(flatten)]
        rest: Observation,
    }
    let (round, position) = (page.round(), page.round().position());
    let legal =
        position.legal_moves().filter(|_| !page.is_over()).map(|place| position.move_name(place)).collect();
    to_js(&Whole {
        game: position.id(),
        moves: round.move_names(),
        legal,
        black: position.black().map(Mark::letter),
        rest: Observation::of(page),
    })
}

fn place_named(round: Round<Variant>, name: &JsValue) -> Option<Place> {
    typed_place(round.position(), &name.as_string()?)
}

async fn think(game: Variant, request: JsValue) -> Answer {
    let question = read_question(game, &request)?;
    let position = question.round.position();
    let (name, value, nodes) = match position.outcome() {
        Some(Outcome::Draw) => (JsValue::NULL, 0.0, 0),
        Some(Outcome::Win(winner)) => (JsValue::NULL, if winner == position.turn() { 1.0 } else { -1.0 }, 0),
        None => {
            let failure = || js_sys::Error::new("the worker could not start");
            let thought = thinker::think(question).await.ok_or_else(failure)?;
            let best = thought.candidates.first().ok_or_else(failure)?;
            (position.move_name(best.place).into(), best.worth.value(), thought.nodes)
        }
    };
    // Not through JSON, whose writer of fractions is large.
    let choice = js_sys::Object::new();
    for (key, entry) in [("move", name), ("value", value.into()), ("nodes", nodes.into())] {
        Reflect::set(&choice, &key.into(), &entry)?;
    }
    Ok(choice.into())
}

fn read_question(game: Variant, request: &JsValue) -> Result<Question, JsValue> {
    let (ms, level) = (field(request, "ms"), field(request, "vs"));
    let ms = if ms.is_undefined() { Some(MASTERS_MS) } else { ms.as_f64() };
    let ms = ms.filter(|ms| (0.0..=LONGEST_MS).contains(ms));
    let ms = ms.ok_or_else(|| bad_argument("ms must be a number from 0 to 60000"))?;
    let opponent = level
        .as_string()
        .or_else(|| Some((level.as_f64().filter(|number| number.fract() == 0.0)? as u32).to_string()));
    let levels = if game.is_long() { Opponent::TEN } else { Opponent::FOUR };
    let opponent = opponent.and_then(|spelling| Opponent::spelled(&spelling, levels));
    let opponent = opponent.or(level.is_undefined().then_some(Opponent::Master));
    let opponent = opponent.ok_or_else(|| {
        bad_argument("vs must be 'easy', 'casual', 'sharp' or 'master', or on a large board 1 to 10")
    })?;
    let round = read_round(Round::of(game, Mark::X), &field(request, "moves"));
    let round = round.ok_or_else(|| bad_argument("moves must be the names of legal moves"))?;
    Ok(Question { round, opponent: Some(opponent), ms: (ms - TRAVEL_MS).max(0.0), asker: Asker::Script })
}

/// From an array of names, or from text as in a link.
fn read_round(start: Round<Variant>, moves: &JsValue) -> Option<Round<Variant>> {
    match moves.dyn_ref::<Array>() {
        Some(names) => {
            let plain = |name: JsValue| Some(start.position().move_name(place_named(start, &name)?));
            start.replay(names.iter().map(plain).collect::<Option<Vec<_>>>()?)
        }
        None => play_moves(start, &moves.as_string()?.to_ascii_lowercase()).ok(),
    }
}
