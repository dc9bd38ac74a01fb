//! The other lines that were tried, under the list of moves.

use rules::Round;

use super::{coach::Reviewed, session::Analyzing};
use crate::{
    components::{
        effect::derived,
        text::{live, served_text},
    },
    prelude::*,
    text::{board::BoardWords, messages::t},
};

/// Enough to tell one line from another.
const MOVES_SHOWN: usize = 4;

/// From where it leaves `round`: "12. h8 i9 j10".
fn caption<G: Reviewed>(line: Round<G>, round: Round<G>) -> String {
    let (count, end) = (line.moves_in_common(round), line.position());
    let names: Vec<_> =
        line.moves().skip(count).take(MOVES_SHOWN).map(|place| end.board().short_name(place)).collect();
    let more = if line.len() > count + MOVES_SHOWN { " …" } else { "" };
    format!("{}. {}{more}", end.move_number(count + 1), names.join(" "))
}

#[component]
pub fn Tried<G: Reviewed>(session: Analyzing<G>) -> impl IntoView {
    let lines =
        Memo::new(move |_| session.variations.read().beside(session.analysis.get()).collect::<Vec<_>>());
    let count = Memo::new(move |_| lines.read().len());
    let slot = move |index: usize| {
        let line = move || lines.read().get(index).copied();
        let text =
            move || line().map(|line| caption(line, session.analysis.get().round())).unwrap_or_default();
        view! {
            <li>
                <button type="button" dir="ltr" on:click=move |_| _ = untrack(line).map(|line| session.take_up(line)) inner_html=live(text) />
            </li>
        }
    };
    view! {
        <div class="tried" role="group" aria-labelledby="tried-title" hidden=derived(move || count.get() == 0)>
            <p id="tried-title" inner_html=served_text(|| t!(moves_tried)) />
            <ul>{move || (0..count.get()).map(slot).collect_view()}</ul>
        </div>
    }
}
