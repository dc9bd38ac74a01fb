//! Games as people paste and save them.

use engine::dice;
use rand::{RngExt, seq::IndexedRandom};
use rules::{Mark, Round, Rules, Variant};

use super::support::variant;
use crate::{
    state::{
        links::{
            fields::{round_fields, to_query},
            query::Query,
        },
        records::{BadRecord, Difference, Reading, Remark, offered_in_gomoku, read, write},
    },
    text::{
        messages::argument::ISOLATES,
        records::{fault, opened},
    },
};

fn on(page: &str, text: &str) -> Result<Vec<Reading>, BadRecord> {
    let game = Variant::from_setup(page).unwrap();
    read(text, game, page.contains('-').then_some(game))
}

fn only(page: &str, text: &str) -> Reading {
    match on(page, text) {
        Ok(mut readings) if readings.len() == 1 => readings.remove(0),
        Ok(_) => panic!("{text:?} has two readings"),
        Err(why) => panic!("{text:?}: {}", fault(&why)),
    }
}

/// As files and chats change a text.
fn saved_forms(text: &str) -> [String; 6] {
    [
        text.into(),
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        format!("\u{feff}{text}\n\n"),
        format!("\n  {}  ", text.replace('\n', " \n\n")),
        text.replace(' ', "\u{a0}"),
    ]
}

#[test]
fn five_in_a_row_opens_in_every_form() {
    for text in [
        "h8 i7 j10 a15",
        "H8,I7,J10,A15",
        "h8i7j10a15",
        "h 8, i 7; j-10\ta15.",
        "ｈ８ ｉ７ ｊ１０ ａ１５",
        r#"["h8","i7","j10","a15"]"#,
        "Moves: h8 i7 j10 a15 resigns",
        "1 h8 i7\n2 j10 a15",
        "1.h8 2.i7 3.j10 4.a15",
        "[Event \"x 1. e4\"]\n[Site “https://a.example/?b=c”]\n[Result \"*\"]\n\n1. h8 i7 {best?} 2. j10 white 3. -- a15 *",
        "1. h8 i7 2. j10 black 3. a15",
        "https://www.gomocalc.com/#/h8i7j10a15",
        "Look (https://gomocalc.com/?from=chat#/h8i7j10a15). 2 blunders!",
        "(;GM[4]SZ[15];B[hh];W[ig];B[jj];W[ao])",
        "Saved:\n(\n;FF[4]CA[UTF-8]GM[4]PB[A \\] (b)]C[see https://a.example/?moves=1]\n;B[hh](;W[ig];B[jj];W[ao];B[])(;W[aa]))",
        "(;SZ[15:15]AB[hh][jj]AW[ig];W[ao])",
        "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,0\n10,10,1520\n1,15,31\nRAPFI25.zip\nEMBRYO.zip\n-1",
        "Piskvorky 15x15, 0:0, 0\n8, 8\n9;7;0\n10\t10\t0\n1,15,0\n-1",
        "https://other.example/games/big/analysis/?size=15&line=5&moves=h8-i7-j10-a15&first=x&at=2",
        "(;GM[1]CA[gb2312]SZ[15];B[hh];W[ig];B[jj];W[ao])",
        "(;GM[5]SZ[15]AP[x:1];B[hh];W[ig];B[jj];W[ao])",
        "(;GM[4]AB[hh][aa:bb][jj];AE[aa:bb]AW[ig]PL[W];W[ao])",
        "1. h8 i7 (1... f6 2. e5 (2. d4)) 2. j10 a15",
        "1. h8 1... i7?! 2. j10! $1 a15?? ±",
        "h8? = i7 +- j10 a15#",
        "Round 3, table 2\nBlack: A (1500)\nh8 i7 j10 a15\n(white resigned after 4 moves)",
        "Table B2\n2024-05-01\nh8 i7\nj10 a15\nk7 was better, I think",
        "I lost a game: h8 i7 j10 a15",
        "I won a 3 game match: h8 i7 j10 a15 and gave up after 4 moves",
        "Моя партія: h8 i7 j10 a15",
        "Moves: h8\ni7 j10\na15 resigns",
        "(h8, i7, j10, a15)",
        "<game id=\"1\" rule=\"1\"><move>h8 i7 j10 a15</move></game>",
        "15\n15\n4\n7 7\n6 8\n9 9\n14 0\n",
        "Who wins? <http://10.0.0.2:3000/es/big?size=15&amp;moves=h8-i7-j10-a15>",
    ] {
        for (text, page) in saved_forms(text).iter().zip(["big", "ultimate", "classic"].iter().cycle()) {
            let reading = only(page, text);
            assert_eq!(
                (reading.round, reading.difference),
                (variant("big-15-5", "h8 i7 j10 a15"), None),
                "{text:?}"
            );
        }
    }
}

#[test]
fn ultimate_opens_in_every_form() {
    for text in [
        "1. 5-5 5-1 2. 1-9",
        "1) 5–5 5–1\n2) 1–9",
        "55 51 19",
        "555119",
        "Round 3, table 2\n55 51 19\n(O resigned after 3 moves)",
        "Game 2: 55 51 19",
        "1. 5-5 5-1 (1... 5-2) 2. 1-9!",
        "1. (4, 4) 2. (3, 3) 3. (2, 2)",
        &format!("https://www.uttt.ai/init?actions=X40O36X8&state={}", "0".repeat(2000)),
        "5.5 5.1 1.9",
        "55, 51, 19.",
        "https://www.uttt.ai/init?actions=X40O36X8",
        "uttt.ai/init?actions=X40O36X8 is my game",
        "4 4\n3 3\n2 2",
        "(4, 4)\n(3, 3)\n(2, 2)",
        "https://a.example/ultimate?moves=55-51-19&vs=3",
    ] {
        for (text, page) in saved_forms(text).iter().zip(["ultimate", "big"].iter().cycle()) {
            assert_eq!(only(page, text).round, variant("ultimate", "55 51 19"), "{text:?}");
        }
    }
}

#[test]
fn digits_and_bare_queries_are_the_pages_own_game_and_a_link_keeps_its_players() {
    assert_eq!(only("vanishing", "1. 5 1 2. 9").round, variant("vanishing", "519"));
    assert_eq!(only("reverse", "?moves=519").round, variant("reverse", "519"));
    assert_eq!(
        only("big", "https://a.example/?moves=519&vs=perfect").query(),
        "moves=5-1-9&first=x&you=x&vs=perfect"
    );
}

#[test]
fn a_list_is_on_the_chosen_board_if_it_fits() {
    assert_eq!(only("big-10-5", "h8 j10").round, variant("big-10-5", "h8 j10"));
    assert_eq!(only("big-10-5", "h8 k11").round, variant("big-15-5", "h8 k11"));
    assert_eq!(only("big", "h8 j10").query(), "size=15&line=5&moves=h8-j10&first=x&rows=up&gomoku=h8-j10");
}

#[test]
fn text_that_can_be_read_two_ways_gives_both() {
    let rounds: Vec<_> = on("ultimate", "4 4").unwrap().into_iter().map(|reading| reading.round).collect();
    assert_eq!(rounds, [variant("ultimate", "44"), variant("ultimate", "55")]);
}

#[test]
fn a_result_that_differs_from_ours_is_noticed() {
    let five = "a1 a2 b1 b2 c1 c2 d1 d2 e1";
    let six = "a1 a3 b1 c3 c1 e3 e1 g3 f1 i3 d1";
    for (text, difference) in [
        (format!("{five} 1-0"), None),
        (format!("{five} 0-1"), Some(Difference::OWon)),
        (format!("{five} ½-½"), Some(Difference::Drawn)),
        (five.replace("b1", "b1 black") + " 0-1", None),
        ("1. h8 i9 2. j10 white 3. -- g7 1-0".into(), Some(Difference::SomeoneWon)),
        ("(;GM[4]RE[B+Resign];B[hh])".into(), Some(Difference::XWon)),
        (format!("{six} 0-1"), Some(Difference::OWon)),
        (format!("{six} k9 k10"), Some(Difference::Longer)),
    ] {
        assert_eq!(only("big", &text).difference, difference, "{text}");
    }
}

#[test]
fn a_name_in_halves_may_be_in_the_last_column_and_a_bracket_numbers_no_move() {
    assert_eq!(only("ultimate", "(0, 1) (0, 4) (1, 3)").round, variant("ultimate", "12 22 24"));
    assert_eq!(only("big", "o 15 h 8").round, variant("big-15-5", "o15 h8"));
}

#[test]
fn a_set_up_position_leaves_the_turn_where_the_file_has_it() {
    for (text, turn) in [
        ("(;GM[4]AB[hh]AW[ii]PL[W])", Mark::O),
        ("(;GM[4]AB[hh]AW[ii])", Mark::X),
        ("(;GM[4]AB[hh]AW[ii];W[aa])", Mark::X),
    ] {
        assert_eq!(only("big", text).round.position().turn(), turn, "{text}");
    }
    assert_eq!(only("big", "(;GM[4]AB[hh:hi]AW[aa])").round, variant("big-15-5", "h8 a1 h9"));
    // Black always opens.
    assert_eq!(
        read("(;GM[4]AB[hh]AW[ii]PL[W])", Variant::from_setup("gomoku").unwrap(), None),
        Err(BadRecord::UnevenSetup)
    );
}

#[test]
fn the_page_is_told_of_further_games_and_of_other_rules() {
    let psq = |end| format!("Piskvorky 15x15, 11:11, 0\n8,8,0\n9,9,0\nA.zip\nB.zip\n-1\n{end}\n");
    for (text, remarks, difference) in [
        ("1. h8 i9 1-0\n\nGame 2\n1. g7 h8 2. g8".into(), &[Remark::MoreGames][..], Some(Difference::XWon)),
        ("1. h8 2. i9 1. a1 2. a2".into(), &[Remark::MoreGames], None),
        ("<move>h8 i9</move><move>a1</move>".into(), &[Remark::MoreGames], None),
        ("(;GM[4];B[hh];W[ii])(;GM[1])".into(), &[Remark::MoreGames], None),
        ("(;GM[4]RU[Renju];B[hh];W[ii])".into(), &[Remark::OtherRules], None),
        ("[Rule \"Standard\"] h8 i9".into(), &[Remark::OtherRules], None),
        (psq("2,Renju"), &[Remark::OtherRules], Some(Difference::OWon)),
        (psq("1,Caro"), &[Remark::OtherRules], Some(Difference::XWon)),
        (psq("0,Freestyle15_1"), &[], Some(Difference::Drawn)),
    ] {
        let reading = only("big", &text);
        assert_eq!(
            (reading.round, &*reading.remarks, reading.difference),
            (variant("big-15-5", "h8 i9"), remarks, difference),
            "{text}"
        );
        let said = opened(Query(&reading.query()), reading.round.position()).unwrap();
        assert_eq!(said.contains("other rules"), remarks == [Remark::OtherRules]);
        assert_eq!(said.contains("the first"), remarks == [Remark::MoreGames]);
    }
}

#[test]
fn a_refusal_names_the_move_and_the_cause() {
    for (text, message) in [
        ("", "no moves"),
        ("hello there", "no moves"),
        ("https://a.example/online?room=ABC", "no moves"),
        ("h8 i9 h8", "Move 3, h8, is on a square that is already taken."),
        ("h8 p16", "Move 2, “p16”, is not a square on this board (Big boards, 15×15)."),
        ("h8 pass i9", "Move 2"),
        ("1. e4 e5 2. Nf3 Nc6", "Move 3"),
        ("a1 a2 b1 b2 c1 c2 d1 d2 e1 e2", "Move 10, e2, comes after the round is over."),
        ("55 11", "Move 2, 11: O must play in the center board."),
        ("4 4\n3 3\n8 8", "Move 3, 8 8: X must play in the top left board."),
        ("?actions=X40X36", "Move 2 is a pass, or is out of turn."),
        ("?actions=X40O81", "Move 2, “O81”"),
        ("uttt.ai/init?state=0000", "has a position"),
        ("(;GM[1]SZ[19];B[pd])", "another game"),
        ("(;GM[1]SZ[9]KM[6.5];B[ee])", "another game"),
        ("(;GM[1];B[dd])", "another game"),
        ("(;SZ[13]KM[6.5];B[dd])", "another game"),
        ("(;GM[4];B[hh];W[ii];AE[hh];B[jj])", "After move 2, that file adds or removes marks."),
        ("(;GM[4];B[hh];AB[aa])", "After move 1"),
        ("(;GM[4]AB[hh:hi])", "taking turns"),
        ("(;GM[4]AB[hh]PL[B])", "taking turns"),
        ("(;GM[4]AB[aa:zz])", "Move 1, “aa:zz”"),
        ("(;GM[4]PW[\u{fffd}\\];B[hh];W[ig];B[jj])", "damaged"),
        (&format!("(;{})", "AB[aa:ZZ]".repeat(11_000)), "“aa:ZZ”"),
        (&format!("{}{}", "a ".repeat(25_000), "1. ".repeat(16_000)), "Move 1"),
        ("15\n15\n3\n7 7\n6 8", "cut short"),
        ("20\n20\n1\n7 7", "no board of 20×20"),
        ("h8 i9 oops\nj10 k11", "Move 3"),
        ("x 5 o 1", "Move 1"),
        (&format!("?actions=X40O36{}", "X40O36".repeat(400)), "Move 3"),
        ("(;GM[4]SZ[19];B[pd])", "no board of 19×19"),
        ("(;GM[4];B[hh];B[ii])", "Move 2 is a pass"),
        ("(;GM[4];B[hh];W[zz])", "Move 2, “zz”"),
        ("(;GM[4];B[hh];W[i", "cut short"),
        (&format!("({})", ";".repeat(99_000)), "too many variations"),
        ("Piskvorky 20x20, 11:11, 0\n10,10,0", "no board of 20×20"),
        ("Piskvorky 15x15, 11:11, 0\n8,8,0\n0,3,0", "Move 2, “0,3”"),
        (&"h8 ".repeat(40_000), "at most 100 KB"),
    ] {
        let said = on("big", text).map_err(|why| fault(&why).replace(ISOLATES, "")).unwrap_err();
        assert!(said.contains(message), "{text:.40}: {said}");
    }
}

#[test]
fn all_that_we_write_reads_back_on_any_page() {
    let mut dice = dice(24);
    let games = [
        "classic",
        "vanishing",
        "reverse",
        "ultimate",
        "big-4-4",
        "big-5-5",
        "big-10-4",
        "big-10-5",
        "big-15-5",
    ];
    for setup in games.iter().cycle().take(270) {
        let mut round =
            Round::of(Variant::from_setup(setup).unwrap(), *Mark::BOTH.choose(&mut dice).unwrap());
        for _ in 0..dice.random_range(1..120) {
            let legal: Vec<_> = round.position().legal_moves().collect();
            round = legal.choose(&mut dice).map_or(round, |&place| round.play(place).unwrap());
        }
        let link = format!(
            "https://a.example/{}/analysis?{}",
            round.position().id(),
            to_query(&round_fields(round))
        );
        for text in
            [link.replace("/classic", ""), write::list(round)].into_iter().chain(write::sgf(round, &[]))
        {
            let mut reading = only(games.choose(&mut dice).unwrap(), &text);
            // An SGF of 15×15 doesn't say which game it is.
            reading.extras.retain(|&(key, _)| key != "gomoku" || !text.contains("SZ[15]"));
            assert_eq!(
                reading,
                Reading { round, difference: None, extras: Vec::new(), remarks: Vec::new() },
                "{text}"
            );
        }
    }
}

#[test]
fn random_text_never_panics_a_reader() {
    let pieces: Vec<_> = "(;|)|(|;|[|]|{|}|\\|\"|“|B[|W[|AB[|GM[4]|GM[|SZ[|RE[|hh]|:|?|=|&|#/|actions=|moves=|size=|X|O|4|0|15|99999999999999999999|h8|.|,|-|--|1-0|1.| |\n|Piskvorky |x|é|８|٣|😀|[Size \"|[Game \"|ultimate|big|%|black| white |swap|SW[|RU[Swap2]"
        .split('|')
        .collect();
    let (mut dice, mut opened) = (dice(24), 0);
    for start in
        ["", "(;", "(;GM[4]", "Piskvorky 15x15\n", "?actions=", "?moves=", "4 "].iter().cycle().take(14_000)
    {
        let rest: String =
            (0..dice.random_range(0..12)).map(|_| *pieces.choose(&mut dice).unwrap()).collect();
        match on(
            ["big", "ultimate", "classic", "gomoku"].choose(&mut dice).unwrap(),
            &format!("{start}{rest}"),
        ) {
            Ok(readings) => opened += readings.len(),
            Err(why) => assert!(!fault(&why).is_empty()),
        }
    }
    assert!(opened > 20, "{opened}");
}

#[test]
fn gomokus_page_opens_each_form_the_right_way_up_and_with_its_swaps() {
    for (text, setup, moves) in [
        ("h8 i7 a15", "gomoku", "h8 i7 a15"),
        ("https://www.gomocalc.com/#/h8i7a15", "gomoku", "h8 i7 a15"),
        ("(;GM[4]SZ[15];B[hh];W[ii];B[aa])", "gomoku", "h8 i7 a15"),
        ("Piskvorky 15x15, 11:11, 0\n8,8,0\n9,9,0\n1,1,0\n-1", "gomoku", "h8 i7 a15"),
        ("15\n15\n3\n7 7\n8 8\n0 0", "gomoku", "h8 i7 a15"),
        ("Black h8 White i7 Black a15", "gomoku", "h8 i7 a15"),
        ("h8 i7 a15 black resigns", "gomoku", "h8 i7 a15"),
        ("1. h8 i7 2. a15 black 3. i9", "gomoku-swap2", "h8 i7 a15 black i9"),
        ("1. h8 i7 2. a15 black 3. i9 -- 4. j9", "gomoku-swap2", "h8 i7 a15 black i9 j9"),
        ("1. h8 i7 2. a15 White 3. -- i9", "gomoku-swap2", "h8 i7 a15 white i9"),
        ("1. h8 i7 2. a15 white", "gomoku-swap2", "h8 i7 a15 white"),
        ("1. h8 i7 2. a15 b2 3. c3 -- 4. white -- 5. i9", "gomoku-swap2", "h8 i7 a15 b2 c3 white i9"),
        ("h8 i7 a15 swap i9", "gomoku-swap2", "h8 i7 a15 black i9"),
        ("h8 i7 a15 b2 c3 swap i9", "gomoku-swap2", "h8 i7 a15 b2 c3 white i9"),
        ("https://a.example/gomoku?moves=h8-i7-a15-black", "gomoku-swap2", "h8 i7 a15 black"),
        ("(;GM[4]SZ[10];B[aa])", "big-10-5", "a1"),
    ] {
        for text in saved_forms(text) {
            let Reading { round, extras, .. } = only("gomoku", &text);
            assert_eq!(
                (&*round.position().setup(), &*round.move_names().join(" "), extras),
                (setup, moves, vec![]),
                "{text}"
            );
        }
    }
    for (text, message) in [
        ("h8 i7 black a15", "Move 3, black, doesn’t fit Swap2"),
        ("h8 i7 a15 -- i9", "Move 4 is a pass"),
        ("(;GM[4];W[hh];B[ii])", "Move 1 is a pass, or is out of turn"),
        ("(;GM[4];B[hh];W[ii];B[aa]SW[red])", "Move 4, “red”"),
    ] {
        let said = on("gomoku", text).map_err(|why| fault(&why).replace(ISOLATES, "")).unwrap_err();
        assert!(said.contains(message), "{text}: {said}");
    }
}

#[test]
fn a_gomoku_result_names_the_opener_in_a_list_and_a_color_in_sgf() {
    let moves = "a1 a2 b1 black b2 c1 c2 d1 d2 e1";
    let sgf = write::sgf(only("gomoku", moves).round, &[]).unwrap();
    assert!(sgf.contains("RE[B+]"), "{sgf}");
    for (text, said) in [
        (format!("{moves} 0-1"), None),
        (
            format!("{moves} 1-0"),
            Some("The record says that White won, but by our rules White has no win here."),
        ),
        (sgf.clone(), None),
        (
            sgf.replace("B+", "W+"),
            Some("The record says that White won, but by our rules White has no win here."),
        ),
        (sgf.replace("Standard", "Freestyle"), Some("This game was played by other rules than ours.")),
    ] {
        let reading = only("gomoku", &text);
        assert_eq!(opened(Query(&reading.query()), reading.round.position()).as_deref(), said, "{text}");
    }
}

#[test]
fn another_page_offers_a_game_of_that_size_as_gomoku_with_its_swap_and_past_a_six() {
    let offered =
        |text| offered_in_gomoku(Query(&only("big", text).query())).map(|round| round.move_names().join(" "));
    let past_a_six = "a1 a3 b1 black b3 c1 c3 e1 e5 f1 f5 d1 h8";
    assert_eq!(offered(past_a_six).as_deref(), Some(past_a_six));
    assert_eq!(offered("(;GM[4];B[aa])").as_deref(), Some("a15"));
    assert_eq!([offered("(;GM[4]SZ[10];B[aa])"), offered("/big?size=15&moves=h8")], [None, None]);
}

#[test]
fn gomokus_exports_read_back() {
    let mut dice = dice(36);
    for setup in ["gomoku", "gomoku-swap2"].iter().cycle().take(120) {
        let mut round = Round::of(Variant::from_setup(setup).unwrap(), Mark::X);
        let longest = *[8, 200].choose(&mut dice).unwrap();
        for _ in 0..dice.random_range(1..longest) {
            let mut legal: Vec<_> = round.position().legal_moves().collect();
            // The choices come last.
            legal.drain(..if round.len() == 3 { legal.len() - 3 } else { 0 });
            round = legal.choose(&mut dice).map_or(round, |&place| round.play(place).unwrap());
        }
        let whole = Reading { round, difference: None, extras: Vec::new(), remarks: Vec::new() };
        let link = format!("https://a.example/gomoku/analysis?{}", to_query(&round_fields(round)));
        for (page, text) in
            [("big", link), ("ultimate", write::list(round)), ("gomoku", write::sgf(round, &[]).unwrap())]
        {
            assert_eq!(only(page, &text), whole, "{text}");
        }
    }
}
