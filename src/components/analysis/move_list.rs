//! The moves of the line, with mistakes marked.

use leptos::prelude::*;

use super::Session;
use crate::{
    components::controls::in_place,
    game::{Mistake, Square},
};

#[component]
pub fn MoveList(session: Session) -> impl IntoView {
    // A fixed slot for each move, so that stepping never rebuilds the focused one.
    let slot = move |number: usize| {
        let line = move || session.analysis.get().line();
        let played = move || (number <= line().len()).then(|| line().first_moves(number));
        let mark = move || played().map(|round| !round.position().turn());
        let is_mistake = Memo::new(move |_| Mistake::at(line(), number).is_some());
        view! {
            <li class:unused=move || played().is_none()>
                <button
                    name="at"
                    value=number
                    class:mistake=is_mistake
                    aria-current=move || (session.analysis.get().shown().len() == number).then_some("step")
                    on:click=in_place(Callback::new(move |()| session.go_to(number)))
                >
                    <span>
                        {format!("{number}. ")}
                        <b class=move || mark().map(|mark| mark.id())>{move || mark().map(|mark| mark.letter())}</b>
                        " "
                        <strong>{move || is_mistake.get().then_some("mistake")}</strong>
                    </span>
                    " "
                    {move || played().and_then(|round| round.last_move()).map(Square::name)}
                </button>
            </li>
        }
    };
    view! { <ol aria-label="Moves">{(1..=Square::COUNT).map(slot).collect_view()}</ol> }
}
