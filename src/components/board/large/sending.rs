//! Ultimate's one rule, drawn on the board in the first moves of a first round.

use rules::{Place, Round, Rules, Spot, Square, Ultimate, Variant};

use crate::{
    components::{
        board::drawing::{CELL, view_box},
        effect::derived,
        text::live,
    },
    prelude::*,
    text::{board::names::PlaceName, cast::Cast, messages::t},
};

/// No board can close so soon, so the rule has no exception yet.
const LAST_MOVE_TAUGHT: usize = 4;
const TIP: &str =
    r#"<marker id="tip" overflow="visible" orient="auto"><path d="M-2.5-2L0 0l-2.5 2"/></marker>"#;

/// `taught` gives the round and its players, while someone here is new to the game.
#[component]
pub fn SendingRule(
    taught: impl Fn() -> Option<(Round<Variant>, Cast)> + Copy + Send + Sync + 'static,
) -> impl IntoView {
    let step = move || {
        let (round, cast) = taught().filter(|(round, _)| round.len() <= LAST_MOVE_TAUGHT)?;
        let Variant::Ultimate(game) = round.position() else { return None };
        Some((round.last_move().map(|place| place.on::<Ultimate>(game)), cast.player(game.turn())))
    };
    let last = move || step()?.0;
    let sentence = move || match step() {
        Some((Some(spot), player)) => t!(sending_sent, player, place = PlaceName::of_board(spot.square)),
        _ => t!(sending_start),
    };
    // The words keep clear of both ends of the arrow.
    let class = move || {
        let is_free = |row| last().is_none_or(|spot| spot.board.row() != row && spot.square.row() != row);
        String::from(if is_free(2) {
            "low"
        } else if is_free(0) {
            "high"
        } else {
            ""
        })
    };
    view! {
        <div class="sending" hidden=move || step().is_none()>
            <span class="contents" inner_html=drawn(move || last().and_then(arrow).unwrap_or_default()) />
            <p class=derived(class) inner_html=live(sentence) />
        </div>
    }
}

/// Nothing, unless the game is Ultimate.
pub fn sending_arrow(position: Variant, place: Place) -> Html {
    let Variant::Ultimate(game) = position else { return Html::default() };
    arrow(place.on(game)).unwrap_or_default()
}

/// From the edge of the square that was played to the middle of the board that it names, unless those are one.
fn arrow(Spot { board, square }: Spot) -> Option<Html> {
    let middle = |board: Square, square: Square| {
        [board.column() * 3 + square.column(), board.row() * 3 + square.row()]
            .map(|line| (line * CELL + CELL / 2) as i32)
    };
    let ([x, y], [to_x, to_y]) = (middle(board, square), middle(square, Square::CENTER));
    let (across, down) = (to_x - x, to_y - y);
    let length = Some((across * across + down * down).isqrt()).filter(|&length| length > 0)?;
    let [x, y] = [(x, across), (y, down)].map(|(from, along)| from + along * CELL as i32 / 2 / length);
    let (bend_x, bend_y) = ((x + to_x) / 2 + down / 8, (y + to_y) / 2 - across / 8);
    let path = format!("M{x} {y}Q{bend_x} {bend_y} {to_x} {to_y}");
    Some(markup!(
        r#"<svg class="sent" viewBox="{}" aria-hidden="true">{}<path class="arrow" marker-end="url(#tip)" d="{}"/></svg>"#,
        view_box(Square::COUNT),
        Html::trusted(TIP),
        path
    ))
}
