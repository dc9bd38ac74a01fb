//! Rounds in URLs.

use engine::dice;
use rand::{RngExt, seq::IndexedRandom};
use rules::*;

use crate::{
    state::{
        links::{query::Query, table_links},
        play::{players::Players, table::Table},
    },
    text::links,
};

fn open(query: &str) -> (Table<Classic>, Option<String>) {
    let (mut table, fault) = table_links::open(Classic::default(), Query(query), Players::default());
    table_links::answer_at_once(&mut table);
    (table, fault.map(|fault| links::fault(Classic::default(), &fault)))
}

#[test]
fn case_separators_and_unknown_keys_do_not_matter() {
    let clean = open("moves=519&first=o&vs=human");
    assert_eq!(clean.0.round().move_names().concat(), "519");
    assert_eq!(clean.0.round().opener(), Mark::O);
    for query in [
        "MOVES=5-1-9&First=O&VS=Human",
        "moves=5,+1,+9&first=o&vs=human&utm_source=chat",
        "vs=human&moves=%205%2C1%C2%A09%0A&first=+o+",
        "moves=５１９&first=Ｏ&vs=human",
        "moves=5–1→9&first=o&vs=human).",
        "vs=easy&moves=519&first=o&vs=human",
    ] {
        assert_eq!(open(query), clean, "{query}");
    }
}

#[test]
fn whatever_is_wrapped_round_a_link_gives_the_clean_links_result() {
    let clean = [["moves=519", "vs=human", "first=o"], ["first=o", "vs=human", "moves=519"]];
    let expected = open(&clean[0].join("&"));
    let joints = [
        "&",
        "&amp;",
        "&amp;amp;",
        "&AMP;",
        "&amp%3B",
        "&#38;",
        "&#038;",
        "&#x26;",
        "%26",
        "%2526",
        "%26amp%3B",
        "\\u0026",
        "\\&",
        "＆",
        "?",
        "&%0D%0A",
        "&\u{200b}",
    ];
    let endings = [
        "",
        "!",
        "?",
        "?!",
        "。",
        "%E3%80%82",
        "！",
        "）",
        "」",
        "】",
        "»",
        "”",
        "…",
        "؟",
        "।",
        "*",
        "**",
        "~~",
        "`",
        "}",
        "\\",
        "%3E",
        "&gt;",
        "&quot;",
        "%22%3EPlay%3C/a%3E",
        "<br>",
        "](https://example.org/)",
        "%23top",
        "🎉",
        "❤️",
        "\u{2069}",
        "?utm_source=chat",
        "&ref=https%3A%2F%2Fexample.org%2F%3Fmoves%3D1%26first%3Dx",
    ];
    for pairs in clean {
        for joint in joints {
            for equals in ["=", "%3D", "%253d", "＝"] {
                for ending in endings {
                    let query = pairs.join(joint).replace('=', equals) + ending;
                    assert_eq!(open(&query), expected, "{query}");
                }
            }
        }
    }
    assert_eq!(open("?moves=519&vs=human&first=o"), expected);
    assert!(Query("moves%3D519").names_a_round());
}

#[test]
fn a_bad_link_gives_an_empty_board_and_the_cause() {
    for (query, cause) in [
        ("moves=55", "move 2 plays square 5, which is already taken"),
        ("moves=142536", "move 6 comes after the round is over"),
        ("moves=50", "“0” is not a square"),
        ("moves=5%FF", "is not a square"),
        ("moves=%22%3E%3Cb%3E5%3C/b%3E", "“<” is not a square"),
        ("vs=master", "“vs” must be human, easy, casual, rulebook, sharp or perfect"),
        ("moves=5?9", "“?” is not a square"),
        ("moves=51九", "“九” is not a square"),
        ("moves=519%20your%20turn", "“y” is not a square"),
        ("moves=5&first=z", "“first” must be x or o"),
        ("you=both", "“you” must be x or o"),
        ("vs=grandmaster", "“vs” must be human, easy"),
        (&format!("moves={}", "1".repeat(5_000)), "“moves” is too long"),
    ] {
        let (table, message) = open(query);
        assert_eq!(table, Table::default());
        assert!(message.as_ref().is_some_and(|message| message.contains(cause)), "{message:?}");
    }
}

#[test]
fn an_owed_reply_depends_on_the_round_alone() {
    let (table, _) = open("moves=5&vs=easy");
    assert_eq!(table.round().len(), 2);
    assert_eq!(open("vs=EASY&moves=5&x=1").0, table);
    assert_eq!(open("you=o").0.round().len(), 1);
}

#[test]
fn only_our_keys_name_a_round() {
    assert!(!Query("").names_a_round() && !Query("utm_source=moves").names_a_round());
    assert!(Query("moves=").names_a_round() && Query("vs=human").names_a_round());
}

#[test]
fn no_query_gives_a_game_that_waits_or_a_fault_with_marks() {
    let pieces =
        ["moves=", "first=", "vs=", "you=", "&", "&", "=", "%", "%F0", "é", "1", "5", "9", "o", "human", "-"];
    let mut dice = dice(7);
    for _ in 0..5_000 {
        let query: String =
            (0..dice.random_range(0..10)).map(|_| *pieces.choose(&mut dice).unwrap()).collect();
        let (table, fault) = open(&query);
        assert_eq!(table.awaited(), None, "{query}");
        assert!(fault.is_none() || table.round().is_empty(), "{query}");
    }
}

#[test]
fn arabic_and_full_width_digits_are_digits_in_a_move_or_a_code() {
    use crate::state::links::{query::typed_place, room_links::typed_link, routes::Routes};
    let board = super::support::variant("big-15-5", "").position();
    let routes = Routes { language: "/ar".into(), ..Routes::default() };
    for (name, code) in
        [("h10", "acd 234"), ("h١٠", "acd ٢٣٤"), ("h۱۰", "acd۲۳۴"), ("ｈ１０", "ＡＣＤ　２３４")]
    {
        assert_eq!(
            typed_place(board, name).map(|place| rules::Grid::move_name(board, place)).as_deref(),
            Some("h10")
        );
        assert_eq!(typed_link(code, &routes).as_deref(), Some("/ar/tournament?code=ACD234"));
    }
}

#[test]
fn a_cyrillic_letter_that_looks_like_a_columns_is_that_column() {
    use crate::state::links::query::typed_place;
    let board = super::support::variant("big-15-5", "").position();
    for (typed, meant) in [("а1", "a1"), ("С 12", "c12"), ("Н8", "h8"), ("і9", "i9")] {
        assert_eq!(typed_place(board, typed), typed_place(board, meant), "{typed}");
        assert!(typed_place(board, typed).is_some());
    }
    assert_eq!(typed_place(board, "ж1"), None);
}
