//! The Play page's side of the 3D board, whose own wasm is built from `src/scene`.

use wasm_bindgen::prelude::*;
use web_sys::Element;

use crate::game::{Board, Mark, Square, Squares};

#[wasm_bindgen(module = "/client/scene-loader.js")]
extern "C" {
    #[wasm_bindgen(js_name = loadScene)]
    fn load_scene(canvas: &Element, report: &JsValue);
}

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type Scene;

    #[wasm_bindgen(method, catch, js_name = show)]
    fn show_sets(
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

#[derive(Clone, Copy)]
pub enum Failure {
    Unsupported,
    Download,
    Lost,
}

impl Failure {
    pub fn message(self) -> &'static str {
        match self {
            Self::Unsupported => "3D needs WebGL2, which isn’t available here. The flat board carries on.",
            Self::Download => "The 3D board didn’t load. The flat board carries on.",
            Self::Lost => "The browser took away the 3D graphics. The flat board carries on.",
        }
    }
}

/// Gets the scene ready as often as asked, with one callback for all the outcomes.
pub struct Loader(JsValue);

impl Loader {
    pub fn new(report: impl Fn(Result<Scene, Failure>) + 'static) -> Self {
        let report: Box<dyn Fn(JsValue)> = Box::new(move |outcome| {
            report(match outcome.as_string().as_deref() {
                None => Ok(outcome.unchecked_into()),
                Some("unsupported") => Err(Failure::Unsupported),
                Some("download") => Err(Failure::Download),
                Some(_) => Err(Failure::Lost),
            });
        });
        Self(Closure::wrap(report).into_js_value())
    }

    pub fn load(&self, canvas: &Element) {
        load_scene(canvas, &self.0);
    }
}

impl Scene {
    pub fn show(
        &self,
        board: Board,
        enabled: Squares,
        hint: Squares,
        cursor: Squares,
    ) -> Result<(), Failure> {
        let [crosses, rings] = Mark::BOTH.map(|mark| board.squares_of(mark).bits());
        self.show_sets(
            crosses,
            rings,
            board.winning_squares().bits(),
            enabled.bits(),
            hint.bits(),
            cursor.bits(),
        )
        .map_err(|_| Failure::Lost)
    }

    /// The square under a point of the viewport.
    pub fn square_at(&self, x: f64, y: f64) -> Option<Square> {
        Square::from_index(self.index_at(x, y).ok()??)
    }
}
