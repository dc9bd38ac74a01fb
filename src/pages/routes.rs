//! The one table of pages. It feeds the router, the navigation, the sitemap, export and the offline list.

use std::sync::LazyLock;

use rules::{Classic, Rules, Variant};

use super::{
    analysis,
    articles::{article, faq, guide, strategy},
    daily,
    games::{gallery, variant},
    history, online, play, puzzles,
    shell::page::{
        Listing::{self, *},
        Module::{self, AtOnce, ForDiagrams},
        Page,
    },
};
use crate::{
    games::about::Described,
    state::{conventions::Conventions, links::routes::ONLINE},
    text::{messages::t, words::Words},
};

/// In the order of the navigation.
pub static PAGES: LazyLock<Vec<Page>> = LazyLock::new(|| {
    let others = || Variant::all().filter(|game| game.key_part().is_some());
    let table = |game: Variant| Page {
        game,
        ..plain(format!("/{}", game.id()).leak(), Playing, AtOnce("variants"), game_words, variant::game)
    };
    let review = |game: Variant| Page {
        game,
        ..plain(
            format!("/{}/analysis", game.id()).leak(),
            Nowhere,
            AtOnce("review"),
            analysis_words,
            variant::analysis,
        )
    };
    let mut pages = vec![
        plain("/", Playing, AtOnce("play"), game_words, |_| play::content()),
        plain(
            "/games",
            Header,
            Module::None,
            |_| [t!(page_games), t!(page_games_title), t!(page_games_description)],
            |_| gallery::content(),
        ),
        plain(
            "/puzzles",
            Learning,
            AtOnce("learn"),
            |_| [t!(page_puzzles), t!(page_puzzles_title), t!(page_puzzles_description)],
            |_| puzzles::content(),
        ),
        plain("/analysis", Learning, AtOnce("learn"), analysis_words, |_| analysis::content()),
        plain(
            "/history",
            Learning,
            AtOnce("history"),
            |_| [t!(page_history), t!(page_history_title), t!(page_history_description)],
            |_| history::content(),
        ),
        plain(
            "/guide",
            Learning,
            ForDiagrams,
            |_| [t!(page_guide), t!(page_guide_title), t!(page_guide_description)],
            |_| guide::content(),
        ),
        plain(
            "/strategy",
            Learning,
            ForDiagrams,
            |_| [t!(page_strategy), t!(page_strategy_title), t!(page_strategy_description)],
            |_| strategy::content(),
        ),
        plain(
            "/faq",
            Learning,
            ForDiagrams,
            |_| [t!(page_faq), t!(page_faq_title), t!(page_faq_description)],
            |_| faq::content(),
        ),
        plain(
            "/about",
            Learning,
            Module::None,
            |_| [t!(page_about), t!(page_about_title), t!(page_about_description)],
            |_| article::page("about", &[]),
        ),
    ];
    pages.extend(others().map(table));
    pages.extend([
        plain(
            ONLINE,
            Playing,
            AtOnce("online"),
            |_| [t!(page_online), t!(page_online_title), t!(page_online_description)],
            |_| online::content(),
        ),
        plain(
            "/daily",
            Playing,
            AtOnce("daily"),
            |_| [t!(page_daily), t!(page_daily_title), t!(page_daily_description)],
            |_| daily::content(),
        ),
    ]);
    pages.extend(others().map(review));
    pages
});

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
    content: fn(Variant) -> String,
) -> Page {
    Page { route, listing, module, game: Classic::default().into(), words, content }
}

fn game_words(game: Variant) -> [String; 3] {
    let [title, description] = game.about().page;
    [game.name(), title, description]
}

fn analysis_words(game: Variant) -> [String; 3] {
    let [title, description] = game.about().analysis_page;
    [t!(page_analysis), title, description]
}
