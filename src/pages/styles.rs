//! The CSS, which is inlined to save the round trip before the first paint.

use std::sync::LazyLock;

/// For every page.
pub static CORE: LazyLock<String> = LazyLock::new(|| {
    compact(&[
        include_str!("../../style/theme.css"),
        include_str!("../../style/page.css"),
        include_str!("../../style/controls.css"),
        include_str!("../../style/board.css"),
        include_str!("../../style/table.css"),
    ])
});

/// For every page but Play, where each byte counts.
pub static BEYOND_PLAY: LazyLock<String> = LazyLock::new(|| {
    compact(&[include_str!("../../style/learn.css"), include_str!("../../style/reading.css")])
});

/// Drops comments and indentation. A real minifier would be missing from a plain `cargo install`.
fn compact(sources: &[&str]) -> String {
    let css = sources.concat();
    let uncommented = css.split("/*").map(|part| part.split_once("*/").map_or(part, |(_, code)| code));
    uncommented.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
}
