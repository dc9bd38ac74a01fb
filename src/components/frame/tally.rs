//! Counts beside their labels.

use leptos::prelude::*;
use rules::Mark;

use crate::{components::text::live, text::messages::t};

pub fn counter(
    label: impl Fn() -> String + Send + Sync + 'static,
    count: impl Fn() -> u32 + Send + Sync + 'static,
) -> impl IntoView {
    pair(live(label), live(move || count().to_string()))
}

fn pair(label: Signal<String>, count: Signal<String>) -> impl IntoView {
    view! {
        <div>
            <dt inner_html=label />
            <dd inner_html=count />
        </div>
    }
}

/// `counts` are X's wins, the draws and O's wins.
#[component]
pub fn Tally(counts: impl Fn() -> [u32; 3] + Copy + Send + Sync + 'static) -> impl IntoView {
    let label =
        |index| if index == 1 { t!(score_draws) } else { t!(score_wins, mark = Mark::BOTH[index / 2]) };
    let count = move |index| counter(move || label(index), move || counts()[index]);
    view! { <dl class="tally">{(0..3).map(count).collect_view()}</dl> }
}
