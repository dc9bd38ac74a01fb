//! The path: a card for each lesson, with its stars.

use rules::Variant;

use super::page::Learning;
use crate::{
    components::{
        board::thumbnail::{link_card, thumbnail},
        effect::derived,
        frame::icon::{self, Icon},
        served::served,
        text::{live, served_text},
    },
    prelude::*,
    state::{
        lessons::{
            course::lesson_href,
            exercise::Exercise,
            learned::MOST_STARS,
            path::{Lesson, PATH},
        },
        links::routes::Routes,
        puzzles::attempt::{Problem, Stage},
        saved::shelf::Kept,
    },
    text::{lessons as words, messages::t, words::Words},
};

pub fn stars(earned: impl Fn() -> usize + Send + Sync + 'static) -> impl IntoView {
    let star = |_| view! { <Icon shape=icon::STAR /> }.rendered();
    let class = derived(move || format!("stars earned-{}", earned()));
    view! { <span class=class aria-hidden="true" inner_html=served(|| (0..MOST_STARS).map(star).collect::<Html>()) /> }
}

/// Where its idea has been shown.
fn picture(lesson: &'static Lesson) -> Variant {
    let mut idea = Exercise::new(lesson, 0).begun();
    while idea.stage() == Stage::Waiting {
        idea = idea.answered();
    }
    idea.round().position()
}

#[component]
pub fn Path(session: Learning, routes: Routes) -> impl IntoView {
    let learned = move || session.source().learned.get();
    let card = |lesson: &'static Lesson| {
        let earned = move || learned().stars(lesson);
        let spoken = move || if earned() == 0 { String::new() } else { words::stars(earned()) };
        view! {
            <li>
                <a href=served(|| lesson_href(lesson, &routes)) aria-current=derived(move || String::from(if learned().next_lesson() == Some(lesson) { "step" } else { "false" }))>
                    <span class="contents" inner_html=served(|| markup!("{}<b>{}</b> ", thumbnail(picture(lesson)), html(words::title(lesson)))) />
                    <small>{stars(earned)}<span class="spoken" inner_html=live(spoken) /></small>
                </a>
            </li>
        }
    };
    let of_a_game = |lessons: &'static [Lesson]| {
        let game = || Exercise::new(&lessons[lessons.len() / 2], 1).start().position();
        let puzzles = || {
            link_card(&routes.puzzles(game()), thumbnail(game()), t!(door_puzzles), t!(lessons_then_puzzles))
        };
        view! {
            <h2 inner_html=served_text(|| game().name()) />
            <ol class="link-cards">{lessons.iter().map(card).collect_view()}<li inner_html=served(puzzles) /></ol>
        }
    };
    view! {
        <div class="path" hidden=derived(move || session.source().is_open)>
            <h1 inner_html=served_text(|| t!(lessons_heading)) />
            <p class="lead" inner_html=served_text(|| t!(lessons_lead)) />
            {PATH.chunk_by(|one, next| one.game == next.game).map(of_a_game).collect_view()}
            <p class="further" inner_html=served(|| further_reading(&routes)) />
        </div>
    }
}

fn further_reading(routes: &Routes) -> Html {
    let link =
        |(route, name)| markup!(r#"<a class="button" href="{}">{}</a>"#, routes.href(route), html(name));
    [("/guide", t!(page_guide)), ("/strategy", t!(page_strategy))].into_iter().map(link).collect()
}
