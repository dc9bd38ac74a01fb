//! The page's side of a search that goes on until it is stopped.

use engine::{Insight, Line};
use js_sys::Array;
use rules::{Grid, Place, Round, Rules, Variant};
use wasm_bindgen::prelude::*;

use super::{js::field, thinker::worth_in};

#[wasm_bindgen(raw_module = "bridges/deeper.js")]
extern "C" {
    #[wasm_bindgen(js_name = stopPondering)]
    pub fn stop();

    fn ponder(game: &str, listener: &JsValue, setup: &str, opener: &str, moves: &str);
}

pub enum News {
    Found(Insight<Place>),
    Finished,
    Failed,
}

/// Any earlier search is stopped, and says no more.
pub fn start(round: Round<Variant>, hear: impl Fn(News) + 'static) {
    let position = round.position();
    let line = move |line: JsValue| {
        let names = field(&line, "names").as_string()?;
        let moves = names.split(' ').map(|name| position.place_named(name)).collect::<Option<_>>()?;
        Some(Line { worth: worth_in(&line)?, moves })
    };
    let listener: Box<dyn Fn(JsValue)> = Box::new(move |news| {
        hear(match field(&news, "lines").dyn_into::<Array>() {
            Ok(lines) => News::Found(Insight {
                depth: field(&news, "depth").as_f64().unwrap_or_default() as usize,
                lines: lines.iter().filter_map(line).collect(),
            }),
            Err(_) if news == "finished" => News::Finished,
            Err(_) => News::Failed,
        });
    });
    let listener = Closure::wrap(listener).into_js_value();
    ponder(position.id(), &listener, &position.setup(), round.opener().id(), &round.move_names().join(" "));
}
