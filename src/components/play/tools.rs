//! The row of buttons under the score.

use super::session::{Game, Playing};
use crate::{
    components::{
        effect::derived,
        frame::{
            controls::{LinkTool, Tool},
            forms::carried,
            icon,
        },
        served::served,
        text::{live, served_text},
    },
    prelude::*,
    state::{
        commands::PlayCommand, links::fields::written_moves, play::screen::Tools as Row, saved::shelf::Kept,
    },
    text::messages::t,
};

#[component]
pub fn Tools<G: Game>(playing: Playing<G>, review: Signal<String>) -> impl IntoView {
    let (controller, table) = (playing.controller, move || playing.table.get());
    let opener = playing.table.peek().round().opener();
    let compared =
        move |row: Row, is_alike: bool| derived(move || (playing.screen.get().tools() == row) == is_alike);
    let (during, outside) = (|row| compared(row, true), |row| compared(row, false));
    let class = move || String::from(if table().is_over() { "tools over" } else { "tools" });
    let onward = move || match playing.screen.get().contest.and_then(|contest| contest.winner()) {
        _ if !table().is_over() => t!(button_restart),
        Some(_) => t!(button_rematch),
        None => t!(button_again),
    };
    view! {
        <form role="none" class=derived(class)>
            {carried(served(|| [playing.carried_players(), vec![("first", opener.id().into())]].concat()))}
            <LinkTool class="tool last-round" label=served_text(|| t!(button_review_last)) href=review away=outside(Row::AfterARound) />
            <Tool
                controller
                command=PlayCommand::Undo
                class="tool undo"
                away=during(Row::AfterARound)
                icon=icon::UNDO
                enabled=derived(move || table().can_restore() || table().undone().is_some())
                submits=playing.submits("moves", || playing.table.peek().undone().map(written_moves).unwrap_or_default())
            />
            <Tool controller command=PlayCommand::Hint away=during(Row::Over) icon=icon::HINT enabled=derived(move || !table().is_over()) />
            <LinkTool class="tool" label=served_text(|| t!(button_review)) href=review away=outside(Row::Over) />
            <Tool
                controller
                command=PlayCommand::Restart
                class="tool restart"
                label=live(onward)
                icon=icon::RESTART
                submits=playing.submits("first", || (!opener).id().into())
            />
        </form>
    }
}
