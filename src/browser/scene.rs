//! The Play page's side of the 3D board, whose own wasm is built from `crates/scene`.

use wasm_bindgen::prelude::*;
use web_sys::Element;

use crate::text::messages::t;

#[wasm_bindgen(raw_module = "bridges/scene-loader.js")]
extern "C" {
    #[wasm_bindgen(js_name = loadScene)]
    fn load_scene(canvas: &Element, report: &JsValue);
}

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type Scene;

    /// Each argument is a set of cells, with the top left as its lowest bit.
    #[wasm_bindgen(method, catch)]
    pub fn show(
        this: &Scene,
        crosses: u16,
        rings: u16,
        winning: u16,
        enabled: u16,
        hint: u16,
        cursor: u16,
    ) -> Result<(), JsValue>;

    #[wasm_bindgen(method, catch, js_name = squareAt)]
    fn index_at(this: &Scene, x: f64, y: f64) -> Result<Option<usize>, JsValue>;
}

/// Gets the scene ready as often as asked, with one callback for all the outcomes: it or a notice.
pub struct Loader(JsValue);

impl Loader {
    pub fn new(report: impl Fn(Result<Scene, String>) + 'static) -> Self {
        let report: Box<dyn Fn(JsValue)> = Box::new(move |outcome| {
            report(match outcome.as_string().as_deref() {
                None => Ok(outcome.unchecked_into()),
                Some("unsupported") => Err(t!(scene_unsupported)),
                Some("download") => Err(t!(scene_not_loaded)),
                Some(_) => Err(t!(scene_lost)),
            });
        });
        Self(Closure::wrap(report).into_js_value())
    }

    pub fn load(&self, canvas: &Element) {
        load_scene(canvas, &self.0);
    }
}

impl Scene {
    /// The cell under a point of the viewport.
    pub fn cell_at(&self, x: f64, y: f64) -> Option<usize> {
        self.index_at(x, y).ok()?
    }
}
