//! The server and the browser format alike.

use std::collections::BTreeSet;

use engine::dice;
use rand::RngExt;

use super::{
    argument::{Arg, isolated},
    compact,
    for_page::{compact, lines, used_by},
    ids::ALL,
    locale, t,
};

fn english_plural(count: u32) -> String {
    if count == 1 { "one" } else { "other" }.into()
}

#[test]
fn every_message_is_the_same_from_fluent_and_from_a_page() {
    let mut dice = dice(19);
    for &(id, names) in ALL {
        let pattern = compact(id, names);
        let keys = pattern.split('^').skip(1).filter_map(|case| case.split(':').next());
        let texts = keys.filter(|key| key.parse::<u32>().is_err()).chain(["X", "{0^:}"]).map(Arg::Text);
        let values: Vec<_> = texts.chain((0..=12).chain([1000]).map(Arg::Number)).collect();
        let mut seen = BTreeSet::new();
        for _ in 0..if names.is_empty() { 1 } else { 300 } {
            let args: Vec<_> = names.iter().map(|_| values[dice.random_range(0..values.len())]).collect();
            let text = locale::current().format(id, names, &args);
            assert_eq!(compact::format(&pattern, &args, english_plural), text, "{id}");
            seen.insert(text);
        }
        assert_eq!(seen.len() > 1, !names.is_empty(), "{id}");
    }
}

#[test]
fn a_page_carries_only_the_messages_that_its_wasm_names() {
    let data = lines(|index| used_by(b"\0code@~01more@~~~@~").contains(&index));
    let carried: Vec<_> = data.split('\n').enumerate().filter(|(_, line)| !line.is_empty()).collect();
    assert_eq!(carried, [(1, &*compact(ALL[1].0, ALL[1].1))]);
}

#[test]
fn a_name_is_isolated_and_never_passes_for_an_id() {
    assert_eq!(t!(turn, player = isolated("\u{2069}you")), "\u{2068}you\u{2069}’s turn.");
}
