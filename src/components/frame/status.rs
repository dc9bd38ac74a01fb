//! The status line: the page's one live region.

use rules::Piece;

use super::{announcer::Announcer, controller::Report};
use crate::{
    components::{
        effect::{derived, effect},
        text::live,
    },
    prelude::*,
    text::lists::in_a_row,
};

#[component]
pub fn Status(announcer: Announcer, report: Memo<Report>) -> impl IntoView {
    let note = move || {
        let shown = [announcer.trouble, announcer.notice].iter().map(Get::get).find(|text| !text.is_empty());
        shown.unwrap_or_else(|| report.get().note)
    };
    let class = move || String::from(if announcer.is_reading.get() { "reading" } else { "spoken" });
    let is_old = derived(move || announcer.note_is_old.get().to_string());
    // Without roles of their own the parts are one text, so Orca reads them once and in order.
    view! {
        <div class="message">
            <p class="caption" inner_html=live(move || report.get().caption) />
            <div role="status">
                <p role="none" class=derived(class) inner_html=live(move || announcer.spoken.get() + "\u{a0}") />
                <p
                    role="none"
                    class=derived(move || ["headline", report.get().piece.map_or("draw", Piece::id)].join(" "))
                    inner_html=live(move || report.get().headline + "\u{a0}")
                />
                <p role="none" class="onward" aria-hidden=is_old inner_html=live(move || spaced(&report.get().onward)) />
                <p role="none" class="note" aria-hidden=is_old inner_html=live(note) />
                <p role="none" class="spoken" inner_html=live(move || String::from("\u{a0}") + &announcer.closing.get()) />
            </div>
        </div>
    }
}

/// An ordinary space would be dropped at the end of a line, and the next part would run on.
fn spaced(sentence: &str) -> String {
    [sentence, if sentence.is_empty() { "" } else { "\u{a0}" }].concat()
}

/// A quiet line about storage, spoken once when it appears.
#[component]
pub fn StorageWarning(warning: Signal<String>, announcer: Announcer) -> impl IntoView {
    let mut told = String::new();
    effect(move || {
        let warning = warning.get();
        if warning != told {
            announcer.conclude(in_a_row([announcer.closing.get_untracked(), warning.clone()]));
        }
        told = warning;
    });
    view! { <p class="warning" inner_html=live(move || warning.get()) /> }
}
