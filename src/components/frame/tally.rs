//! Counts beside their labels.

use leptos::prelude::*;

use crate::components::text::live;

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
    let count =
        move |(index, label): (usize, &'static str)| counter(move || label.into(), move || counts()[index]);
    view! { <dl class="tally">{["X wins", "Draws", "O wins"].into_iter().enumerate().map(count).collect_view()}</dl> }
}
