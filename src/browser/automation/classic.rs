//! `window.__game` for the classic game. Squares count from 0 here.

use engine::classic::minimax;
use js_sys::Array;
use rules::{Board, Classic, Mark, Square, Squares};
use wasm_bindgen::{JsCast, JsValue};

use super::common::{Answer, Api, Automated, Observation, bad_argument, result, to_js};
use crate::{
    browser::js::{self, field},
    state::commands::{Command, Direction, PlayCommand},
    text::board::names::square_id,
};

/// `cell_at` gives the index of the square under a point of the viewport.
pub fn expose(page: impl Automated<Classic>, cell_at: impl Fn(f64, f64) -> Option<usize> + 'static) {
    let api = Api::expose(page, move || to_js(&Observation::of(page)), square_to_play);
    api.define("describe", |_, _| Ok(description()));
    api.define("winner", |board, _| Ok(or_null(read_board(&board)?.outcome().map(result))));
    api.define("bestMove", |board, mark| best_move(&board, &mark));
    api.define("look", move |x, y| {
        let coordinate = |value: JsValue, complaint| {
            value.as_f64().filter(|value| value.is_finite()).ok_or_else(|| bad_argument(complaint))
        };
        let cell = cell_at(coordinate(x, "x must be a number")?, coordinate(y, "y must be a number")?);
        Ok(or_null(cell.and_then(Square::from_index).map(|square| square_id(square).replace('-', " "))))
    });
}

fn description() -> JsValue {
    use {Command::*, Direction::*, PlayCommand::*};
    let [up, left, down, right, restart, undo, hint, mute] =
        [Cursor(Up), Cursor(Left), Cursor(Down), Cursor(Right), Play(Restart), Play(Undo), Play(Hint), Mute]
            .map(Command::key);
    js::value(&format!(
        r#"{{"name":"Tic Tac Toe","controls":{{
"play":"Tap a square, press 1 to 9, or call act({{action: 'play', square}}) with a square from 0 to 8",
"cursor":"Arrows or {up}, {left}, {down}, {right}; Enter or Space plays",
"restart":"{restart}, or setState({{newGame: true}})","undo":"{undo}","hint":"{hint}","mute":"{mute}"}}}}"#
    ))
}

fn square_to_play(request: &JsValue) -> Result<Square, JsValue> {
    let index = field(request, "square").as_f64();
    Squares::ALL
        .into_iter()
        .find(|square| Some(square.index() as f64) == index)
        .ok_or_else(|| bad_argument("square must be a whole number from 0 to 8"))
}

fn best_move(board: &JsValue, mark: &JsValue) -> Answer {
    let board = read_board(board)?;
    let mark = if mark.is_undefined() { Some(Mark::O) } else { read_mark(mark) };
    let mark = mark.ok_or_else(|| bad_argument("mark must be 'X' or 'O'"))?;
    if board.outcome().is_some() {
        return Ok(JsValue::NULL);
    }
    let position = Classic::unfinished(board, mark)
        .ok_or_else(|| bad_argument("mark cannot be to move on this board"))?;
    Ok(or_null(minimax::best_moves(position).lowest().map(|square| square.index() as u32)))
}

fn read_board(value: &JsValue) -> Result<Board, JsValue> {
    let invalid = || bad_argument("board must be an array of nine '', 'X' or 'O'");
    let entries = value
        .dyn_ref::<Array>()
        .filter(|entries| entries.length() as usize == Square::COUNT)
        .ok_or_else(invalid)?;
    Squares::ALL.into_iter().try_fold(Board::default(), |board, square| {
        let entry = entries.get(square.index() as u32);
        match read_mark(&entry) {
            Some(mark) => Ok(board.with(square, mark)),
            None if entry.as_string().as_deref() == Some("") => Ok(board),
            None => Err(invalid()),
        }
    })
}

fn read_mark(value: &JsValue) -> Option<Mark> {
    let letter = value.as_string()?;
    Mark::BOTH.into_iter().find(|mark| mark.letter() == letter)
}

fn or_null(value: Option<impl Into<JsValue>>) -> JsValue {
    value.map_or(JsValue::NULL, Into::into)
}
