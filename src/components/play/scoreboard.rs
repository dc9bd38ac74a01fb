//! Who plays whom and how it stands, with the buttons that change that.

use rules::Mark;

use super::{
    opponent_dialog::OPPONENT_ID,
    session::{Game, Playing},
};
use crate::{
    components::{
        effect::derived,
        frame::{
            cards::{Card, Cards},
            controls::captioned,
            dialogs::opening,
            faces::face,
        },
        text::live,
    },
    prelude::*,
    state::{
        commands::PlayCommand,
        play::{players::Seating, results::Offer, screen::Screen},
        saved::shelf::Kept,
    },
    text::{
        cast::player,
        messages::{argument::isolated, t},
        play::matches,
    },
};

#[component]
pub fn Scoreboard<G: Game>(playing: Playing<G>) -> impl IntoView {
    let card = move |mark: Mark| {
        let Screen { table, contest, cards, .. } = playing.screen.get();
        let (computer, opponent) = (table.players().computer(), table.players().opponent);
        let (face, name) = match contest {
            _ if computer == Some(mark) => (opponent.named().id(), t!(opponent, opponent)),
            Some(contest) => (mark.id(), isolated(contest.name(mark))),
            None => (mark.id(), t!(card_name, player = player(mark, computer))),
        };
        let has_the_turn = !table.is_over() && table.position().turn() == mark;
        Card { face, name, wins: (t!(match_wins), cards.wins(mark)), has_the_turn }
    };
    let between = move || {
        let Screen { table, cards, run, .. } = playing.screen.get();
        let label = if run.is_unbeaten { t!(score_unbeaten) } else { t!(score_streak) };
        let draws = cards.draws.map(|draws| (t!(score_draws), draws));
        draws.into_iter().chain(table.players().computer().map(|_| (label, run.length))).collect()
    };
    view! { <Cards card between controls=view! { <Rival playing /> <Offered playing /> } /> }
}

/// One button lies over the computer's card; between two people, another sets up their match.
#[component]
fn Rival<G: Game>(playing: Playing<G>) -> impl IntoView {
    let players = move || playing.table.get().players();
    let contest = move || playing.screen.get().contest;
    let match_class = move || String::from(contest().map_or("match", |_| "match in-match"));
    let match_label = move || {
        contest().map_or_else(|| t!(match_title), |contest| t!(match_length, target = contest.target))
    };
    view! {
        <button
            class=derived(move || ["rival", players().computer().map_or("", Mark::id)].join(" "))
            hidden=derived(move || players().computer().is_none())
            {..opening(OPPONENT_ID)}
        >
            // Not a label: for a button with no text, Orca asks its parent, and can fall silent if that was rebuilt.
            <span class="spoken" inner_html=live(move || t!(opponent_button, opponent = players().opponent, mark = players().you)) />
        </button>
        <button class=derived(match_class) hidden=derived(move || players().computer().is_some()) type="button" aria-haspopup="dialog" on:click=playing.controller.on_click(PlayCommand::SetUpMatch) inner_html=live(match_label) />
    }
}

#[component]
fn Offered<G: Game>(playing: Playing<G>) -> impl IntoView {
    let (controller, offer) = (playing.controller, move || playing.screen.get().offer);
    let accept = move |_| {
        if let Some(offer) = untrack(offer) {
            controller.cursor.move_to(controller.cursor.center());
            controller.run(PlayCommand::Seat(Seating::Against(offer.opponent)));
        }
    };
    let content = |offer: Offer| {
        let [question, advice] = matches::offer(offer);
        face(offer.opponent.named().id()) + captioned(question, advice)
    };
    view! { <button class="offer primary" type="button" on:click=accept inner_html=drawn(move || offer().map(content).unwrap_or_default()) /> }
}
