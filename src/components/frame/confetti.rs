//! What flies over a board at a win. No piece has a mark's shape or colour.

use crate::prelude::*;

const PIECES: usize = 28;
/// A star, a strip, a diamond and a flag.
const SHAPES: [&str; 4] =
    ["M0-4l1 3l3 1l-3 1l-1 3l-1-3l-3-1l3-1", "M-1-4h2v8h-2", "M0-3l2 3l-2 3l-2-3", "M-2-2l5 1l-4 4"];

/// Rings the board, in two circles so that it reaches into the corners.
pub fn confetti() -> Html {
    let piece = |index: usize| {
        let (angle, shape) = (index * 360 / PIECES, SHAPES[index % SHAPES.len()]);
        let reach = if (25..65).contains(&(angle % 90)) { 112 } else { 90 } - index % 3 * 7;
        markup!(r#"<path transform="rotate({})translate({})" d="{}"/>"#, angle, reach, shape)
    };
    markup!(r#"<svg viewBox="-100 -100 200 200">{}</svg>"#, (0..PIECES).map(piece).collect::<Html>())
}
