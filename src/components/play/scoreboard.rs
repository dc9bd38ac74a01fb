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
            faces::{character, face, person, strength},
        },
        served::served,
        text::live,
    },
    prelude::*,
    state::{
        commands::PlayCommand,
        links::routes::Routes,
        play::{
            offer::{DRAWLESS, Offer},
            players::Seating,
            screen::{Mood, Screen},
        },
        saved::shelf::Kept,
    },
    text::{messages::t, play::matches, sides::side},
};

#[component]
pub fn Scoreboard<G: Game>(playing: Playing<G>, routes: Routes) -> impl IntoView {
    let card = move |mark: Mark| {
        let Screen { table, contest, cards, .. } = playing.screen.get();
        let (computer, opponent) = (table.players().computer(), table.players().opponent);
        let (piece, player) = (table.position().piece_of(mark), playing.cast().seated(mark));
        let (face, name) = match contest {
            _ if computer == Some(mark) => (character(opponent, Mood::at(&table)), t!(opponent, opponent)),
            Some(contest) => (person(&contest.faces[usize::from(mark == Mark::O)], piece), player),
            None => (person("", piece), t!(card_name, player)),
        };
        let has_the_turn = !table.is_over() && table.position().turn() == mark;
        Card { face, piece, name, wins: (t!(match_wins), cards.wins(mark)), has_the_turn }
    };
    let between = move || {
        let Screen { table, cards, run, .. } = playing.screen.get();
        let label = if run.is_unbeaten { t!(score_unbeaten) } else { t!(score_streak) };
        let draws = cards.draws.map(|draws| (t!(score_draws), draws));
        draws.into_iter().chain(table.players().computer().map(|_| (label, run.length))).collect()
    };
    view! { <Cards card between controls=view! { <Rival playing /> <Offered playing routes /> } /> }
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
            <span class="spoken" inner_html=live(move || t!(opponent_button, opponent = players().opponent, mark = side(playing.table.get().position(), players().you))) />
            <span class="contents" inner_html=drawn(move || strength(players().opponent, playing.game.ladder().levels)) />
        </button>
        <button class=derived(match_class) hidden=derived(move || players().computer().is_some()) type="button" aria-haspopup="dialog" on:click=playing.controller.on_click(PlayCommand::SetUpMatch) inner_html=live(match_label) />
    }
}

/// A phone shows only the face and its name, between the cards.
#[component]
fn Offered<G: Game>(playing: Playing<G>, routes: Routes) -> impl IntoView {
    let (controller, offer) = (playing.controller, move || playing.screen.read().offer);
    let accept = move |_| {
        if let Some(opponent) = untrack(offer).and_then(Offer::opponent) {
            controller.cursor.move_to(controller.cursor.center());
            controller.run(PlayCommand::Seat(Seating::Against(opponent)));
        }
    };
    fn content(face: Html, offer: Offer) -> Html {
        let [question, advice, name] = matches::offer(offer);
        markup!(
            r#"{}<span>{}</span><i aria-hidden="true">{}</i>"#,
            face,
            captioned(question, advice),
            html(name)
        )
    }
    let of_an_opponent = move || Some(content(character(offer()?.opponent()?, Mood::Calm), offer()?));
    let page = routes.href(&["/", DRAWLESS].concat());
    let href = move || {
        [&*page, if playing.table.get().players().computer().is_some() { "" } else { "?vs=human" }].concat()
    };
    view! {
        <button class="offer" type="button" hidden=derived(move || offer().and_then(Offer::opponent).is_none()) on:click=accept inner_html=drawn(move || of_an_opponent().unwrap_or_default()) />
        <a class="offer" href=derived(href) hidden=derived(move || offer() != Some(Offer::Drawless)) inner_html=served(|| content(face(DRAWLESS), Offer::Drawless)) />
    }
}

/// Over the board: a new stamp, or a frame in the colour of whichever of two players is to move.
#[component]
pub fn Emphasis<G: Game>(playing: Playing<G>) -> impl IntoView {
    let class = move || match playing.screen.get() {
        screen if screen.has_new_stamp => "stamp".into(),
        Screen { table, .. } if table.players().computer().is_none() && !table.is_over() => {
            ["turn ", table.position().piece_of(table.position().turn()).id()].concat()
        }
        _ => String::new(),
    };
    let stamp = move || {
        let Screen { table, has_new_stamp, .. } = playing.screen.get();
        if has_new_stamp { character(table.players().opponent, Mood::at(&table)) } else { Html::default() }
    };
    view! { <div class=derived(class) inner_html=drawn(stamp) /> }
}
