//! What the site knows of a page.

/// Where the navigation links to a page, and by what name.
#[derive(Clone, Copy)]
pub enum Listing {
    Header(&'static str),
    /// In the menu's first column.
    Playing(&'static str),
    /// In its second.
    Learning(&'static str),
    Nowhere,
}

#[derive(Clone, Copy)]
pub struct Page {
    pub route: &'static str,
    pub listing: Listing,
    pub title: &'static str,
    pub description: &'static str,
    /// The wasm module that hydrates its island.
    pub module: Option<&'static str>,
    /// The HTML inside `main`. As an `AnyView`, each page would be compiled for streaming and for
    /// the DOM too, which took minutes.
    pub content: fn() -> String,
}

impl Page {
    /// The name of its social preview, which a game shares with its analysis.
    pub fn preview(self) -> &'static str {
        self.route.split('/').find(|part| !part.is_empty()).unwrap_or("play")
    }
}
