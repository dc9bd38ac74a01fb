//! The one table of pages. It feeds the router, the navigation, the sitemap, export and the offline list.

use std::sync::LazyLock;

use engine::{forced::Puzzle, stock::Stock};
use rules::{Classic, Rules, Variant};

use super::{
    analysis,
    articles::{article, faq, guide, strategy, teachers},
    daily, embedded,
    games::{gallery, variant},
    history, lessons, online, play, puzzles,
    shell::page::{
        Listing::{self, *},
        Module::{self, AtOnce, ForDiagrams, WithLadder, WithRecords},
        Page,
    },
};
use crate::{
    games::about::Described,
    prelude::Html,
    state::{
        conventions::Conventions,
        links::routes::{EMBED, LEARN, ONLINE, Routes, TOURNAMENT},
    },
    text::{messages::t, words::Words},
};

/// A page's name, title and description.
macro_rules! words {
    ($($id:ident),*) => { |_| [$(t!($id)),*] };
}

/// In the order of the navigation.
pub static PAGES: LazyLock<Vec<Page>> = LazyLock::new(|| {
    let others = || Variant::all().filter(|game| game.key_part().is_some());
    let table = |game: Variant| Page {
        game,
        ..plain(format!("/{}", game.id()).leak(), Games, WithLadder("variants"), game_words, variant::game)
    };
    let review = |game: Variant| Page {
        game,
        ..plain(
            format!("/{}/analysis", game.id()).leak(),
            Nowhere,
            WithRecords("review"),
            analysis_words,
            variant::analysis,
        )
    };
    let endless = |Stock { game, .. }: Stock| Page {
        game,
        ..plain(
            format!("/{}/puzzles", game.id()).leak(),
            Nowhere,
            AtOnce("solving"),
            puzzles_words,
            puzzles::endless,
        )
    };
    let framed = |game: Variant| {
        let module = AtOnce(if game.key_part().is_some() { "variants" } else { "play" });
        Page {
            game,
            ..plain(
                Routes::default().embedded(game).leak(),
                Embedded,
                module,
                embedded_words,
                embedded::content,
            )
        }
    };
    let mut pages = vec![plain("/", Games, WithLadder("play"), game_words, |_| play::content())];
    pages.extend(others().map(table));
    pages.extend([
        plain(
            "/games",
            Footer,
            Module::None,
            words!(page_games, page_games_title, page_games_description),
            |_| gallery::content(),
        ),
        plain(
            ONLINE,
            Online,
            AtOnce("online"),
            words!(page_online, page_online_title, page_online_description),
            |_| online::content(),
        ),
        plain(
            TOURNAMENT,
            Tournament,
            AtOnce("tournament"),
            words!(page_tournament, page_tournament_title, page_tournament_description),
            |_| online::tournament_content(),
        ),
        plain(
            "/daily",
            Nowhere,
            AtOnce("solving"),
            words!(page_daily, page_daily_title, page_daily_description),
            |_| daily::content(),
        ),
        plain(
            "/puzzles",
            Puzzles,
            AtOnce("learn"),
            words!(page_puzzles, page_puzzles_title, page_puzzles_description),
            |_| puzzles::content(),
        ),
    ]);
    pages.extend(Stock::all().map(endless));
    pages.extend([
        plain(
            LEARN,
            Learn,
            AtOnce("solving"),
            words!(page_learn, page_learn_title, page_learn_description),
            |_| lessons::content(),
        ),
        plain(
            "/guide",
            Footer,
            ForDiagrams,
            words!(page_guide, page_guide_title, page_guide_description),
            |_| guide::content(),
        ),
        plain(
            "/strategy",
            Footer,
            ForDiagrams,
            words!(page_strategy, page_strategy_title, page_strategy_description),
            |_| strategy::content(),
        ),
        plain("/faq", Footer, ForDiagrams, words!(page_faq, page_faq_title, page_faq_description), |_| {
            faq::content()
        }),
        plain(
            "/teachers",
            Footer,
            Module::None,
            words!(page_teachers, page_teachers_title, page_teachers_description),
            |_| teachers::content(),
        ),
        plain("/analysis", Learn, WithRecords("learn"), analysis_words, |_| analysis::content()),
        plain(
            "/history",
            Beside,
            AtOnce("history"),
            words!(page_history, page_history_title, page_history_description),
            |_| history::content(),
        ),
        plain(
            "/about",
            Footer,
            Module::None,
            words!(page_about, page_about_title, page_about_description),
            |_| article::page("about", &[]),
        ),
    ]);
    pages.extend(others().map(review));
    pages.extend(Variant::all().map(framed));
    pages
});

/// Whether what is at `route` may be framed. No list of the site's pages has it.
pub fn is_embedded(route: &str) -> bool {
    route.strip_prefix(EMBED).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}

/// The page for an address that has none.
pub fn not_found() -> Page {
    let words = |_| [String::new(), t!(page_not_found_title), t!(page_not_found_description)];
    plain("", Nowhere, Module::None, words, |_| article::page("not-found", &[]))
}

fn plain(
    route: &'static str,
    listing: Listing,
    module: Module,
    words: fn(Variant) -> [String; 3],
    content: fn(Variant) -> Html,
) -> Page {
    Page { route, listing, module, game: Classic::default().into(), words, content }
}

fn game_words(game: Variant) -> [String; 3] {
    let [title, description] = game.about().page;
    [game.name(), title, description]
}

fn embedded_words(game: Variant) -> [String; 3] {
    let [name, _, description] = game_words(game);
    [name.clone(), t!(embed_title, game = name), description]
}

fn analysis_words(game: Variant) -> [String; 3] {
    let [title, description] = game.about().analysis_page;
    [t!(page_analysis), title, description]
}

fn puzzles_words(game: Variant) -> [String; 3] {
    let (longest, game) = (Puzzle::longest(game), game.id());
    [t!(page_practice, game), t!(page_practice_title, game), t!(page_practice_description, game, longest)]
}
