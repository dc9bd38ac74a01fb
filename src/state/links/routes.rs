//! The addresses of the site's pages, which the server and the wasm must write alike.

use rules::Rules;

#[cfg(feature = "ssr")]
pub const EMBED: &str = "/embed";
pub const LEARN: &str = "/learn";
pub const ONLINE: &str = "/online";
pub const TOURNAMENT: &str = "/tournament";

#[derive(Clone, Default)]
pub struct Routes {
    /// The sub-path, without a trailing slash.
    pub base: String,
    /// What follows it in a page's path: `/es`, or nothing for English.
    pub language: String,
    /// As on a static host.
    pub are_folders: bool,
    pub has_rooms: bool,
    /// That of `--site-url`, for links that other people are to open.
    pub origin: Option<String>,
}

impl Routes {
    /// `path` may have a query or a fragment.
    pub fn href(&self, path: &str) -> String {
        let (route, rest) = path.split_at(path.find(['?', '#']).unwrap_or(path.len()));
        let is_page = !route.contains('.');
        let is_folder = self.are_folders && is_page && !route.ends_with('/');
        [
            self.base.as_str(),
            if is_page { &self.language } else { "" },
            route,
            if is_folder { "/" } else { "" },
            rest,
        ]
        .concat()
    }

    /// For the socket, and for an invitation, which each guest opens in their own language.
    pub fn in_no_language(&self) -> Self {
        Self { language: String::new(), ..self.clone() }
    }

    pub fn room(&self, code: &str) -> String {
        [&self.href(ONLINE), "?room=", code].concat()
    }

    pub fn tournament(&self, code: &str) -> String {
        [&self.href(TOURNAMENT), "?code=", code].concat()
    }

    pub fn game(&self, game: impl Rules) -> String {
        self.href(&["/", own_part(game)].concat())
    }

    /// For a frame on another site.
    #[cfg(feature = "ssr")]
    pub fn embedded(&self, game: impl Rules) -> String {
        self.href([EMBED, "/", own_part(game)].concat().trim_end_matches('/'))
    }

    pub fn rules(&self, game: impl Rules) -> String {
        if own_part(game).is_empty() { self.href("/guide") } else { self.game(game) + "#rules" }
    }

    pub fn analysis(&self, game: impl Rules) -> String {
        self.below(game, "/analysis")
    }

    pub fn puzzles(&self, game: impl Rules) -> String {
        self.below(game, "/puzzles")
    }

    fn below(&self, game: impl Rules, page: &str) -> String {
        let slash = if own_part(game).is_empty() { "" } else { "/" };
        self.href(&[slash, own_part(game), page].concat())
    }
}

fn own_part(game: impl Rules) -> &'static str {
    if game.id() == "classic" { "" } else { game.id() }
}
