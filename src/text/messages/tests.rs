//! The server and the browser format alike.

use std::{
    cell::RefCell,
    collections::{BTreeMap, BTreeSet},
};

use engine::dice;
use rand::RngExt;

use super::{
    argument::{Arg, isolated},
    compact,
    for_page::{compact, lines, used_by},
    ids::ALL,
    language,
    locale::Locale,
    t,
};

/// As the browser's `Intl` would give it. A browser test checks that the two agree.
fn plural(count: u32) -> String {
    thread_local!(static PROBES: RefCell<BTreeMap<&'static str, Locale>> = RefCell::default());
    let code = language::current().code;
    let cases =
        b"m = { $n ->\n [zero] zero\n [one] one\n [two] two\n [few] few\n [many] many\n *[other] other\n }";
    PROBES.with_borrow_mut(|probes| {
        let probe = probes.entry(code).or_insert_with(|| Locale::new(code, &[(".ftl", &cases[..])]));
        probe.format("m", &["n"], &[Arg::Number(count)])
    })
}

#[test]
fn every_message_of_every_language_is_the_same_from_fluent_and_from_a_page() {
    let mut dice = dice(19);
    for (language, &(id, names)) in
        language::all().iter().flat_map(|language| ALL.iter().map(move |message| (language, message)))
    {
        let pattern = language.write(|| compact(id, names));
        let keys = pattern.split('^').skip(1).filter_map(|case| case.split(':').next());
        let texts = keys.filter(|key| key.parse::<u32>().is_err()).chain(["X", "{0^:}"]).map(Arg::Text);
        let values: Vec<_> = texts.chain((0..=12).chain([21, 101, 1000]).map(Arg::Number)).collect();
        let mut seen = BTreeSet::new();
        // Each value in turn, and then mixtures.
        for turn in 0..if names.is_empty() { 1 } else { values.len() + 60 } {
            let mut value = || *values.get(turn).unwrap_or(&values[dice.random_range(0..values.len())]);
            let args: Vec<_> = names.iter().map(|_| value()).collect();
            let text =
                language.message(id, ALL.iter().map(|&(id, _)| id), |locale| locale.format(id, names, &args));
            assert_eq!(
                language.write(|| compact::format(&pattern, &args, plural)),
                text,
                "{} {id}",
                language.code
            );
            seen.insert(text);
        }
        assert!(names.is_empty() || seen.len() > 1 || language.code != "en", "{id}");
    }
}

#[test]
fn a_path_is_in_the_language_of_its_first_part() {
    let split = |path| (language::split(path).0.code, language::split(path).1);
    assert_eq!(
        ["/es/", "/ar/big/analysis", "/es", "/espresso/", "/en/"].map(split),
        [("es", "/"), ("ar", "/big/analysis"), ("en", "/es"), ("en", "/espresso/"), ("en", "/en/")]
    );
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

#[test]
fn each_number_of_wins_has_its_own_form_in_ukrainian_and_arabic() {
    for (path, forms) in [
        (
            "/uk/",
            [
                "0 перемог",
                "1 перемога",
                "2 перемоги",
                "5 перемог",
                "11 перемог",
                "21 перемога",
                "101 перемога",
            ],
        ),
        ("/ar/", ["0 فوز", "فوز واحد", "فوزين", "5 انتصارات", "11 فوزًا", "21 فوزًا", "101 فوز"]),
    ] {
        let wins = |target: u32| language::split(path).0.write(|| t!(match_length_choice, target));
        assert_eq!([0, 1, 2, 5, 11, 21, 101].map(wins), forms);
    }
}

#[test]
fn arabic_plurals_go_by_the_last_two_digits() {
    let forms = language::split("/ar/").0.write(|| [100, 102, 103, 110, 111, 199, 1003].map(plural));
    assert_eq!(forms, ["other", "other", "few", "few", "many", "many", "few"]);
    assert_eq!(language::split("/ar/").0.write(|| t!(match_length_choice, target = 103_u32)), "103 انتصارات");
}

/// Alone, an O is heard as "or" in Spanish, and as "the" in Portuguese.
#[test]
fn no_spanish_or_portuguese_sentence_begins_with_a_bare_mark() {
    let is_a_mark = |name: &str| ["mark", "other", "leader", "solver", "player"].contains(&name);
    let mut bare = BTreeSet::new();
    for (language, &(id, names)) in ["/es/", "/pt/"]
        .iter()
        .flat_map(|path| ALL.iter().map(move |message| (language::split(path).0, message)))
    {
        let pattern = language.write(|| compact(id, names));
        let keys = pattern.split('^').skip(1).filter_map(|case| case.split(':').next());
        for other in keys.map(Arg::Text).chain([Arg::Number(2)]) {
            let args: Vec<_> =
                names.iter().map(|name| if is_a_mark(name) { Arg::Text("X") } else { other }).collect();
            let text = language.write(|| compact::format(&pattern, &args, plural));
            let begins_bare = |sentence: &str| sentence.trim_start_matches([' ', '¡', '¿']).starts_with("X ");
            if text.ends_with(['.', '!', '?'])
                && text.split(['.', '!', '?', ':']).any(begins_bare)
                && names.iter().any(|name| is_a_mark(name))
            {
                bare.insert(format!("{} {id}", language.code));
            }
        }
    }
    assert!(bare.is_empty(), "{bare:#?}");
}
