//! Checks what the Guide, Strategy and FAQ say about positions.

use std::sync::LazyLock;

use engine::{
    Opponent,
    classic::{Plan, minimax::best_moves},
    dice,
};
use reference::{
    each_game, finishing_squares, has_fork, moves_where, plain_minimax, plain_value, round, square, squares,
};
use rules::{Board, Classic, Grid, Line, Mark, Outcome, Round, Rules, SquareKind, Squares};

use super::{figures, tree};
use crate::{
    games::figure::Claim,
    state::lessons::path::PATH,
    text::messages::{language, t},
};

fn is_forked(position: Classic) -> bool {
    has_fork(position.board(), !position.turn())
}

#[test]
fn every_figure_shows_what_it_claims() {
    for (_, figure) in figures::all() {
        let position = round(figure.position.moves).position();
        let (holds, expected) = match figure.claim {
            Claim::WinsAtOnce => {
                (!position.blocks().is_empty(), moves_where(position, |next| next.outcome().is_some()))
            }
            Claim::Blocks => (true, moves_where(position, |next| next.wins().is_empty())),
            Claim::HoldsTheDraw => {
                (plain_minimax(position) == 0, moves_where(position, |next| plain_minimax(next) == 0))
            }
            Claim::Forks => (true, moves_where(position, is_forked)),
            Claim::Threats => (is_forked(position), position.blocks()),
            Claim::ForcedWin => (plain_minimax(position) > 0, Squares::NONE),
            Claim::Drawn => (position.outcome() == Some(Outcome::Draw), Squares::NONE),
            other => panic!("teach this test what {other:?} means"),
        };
        assert!(holds, "{}", figure.caption);
        assert_eq!(squares(&figure.marked.replace(' ', "")), expected, "{}", figure.caption);
    }
}

#[test]
fn center_corners_and_edges_lie_on_four_three_and_two_lines() {
    for (kind, lines) in SquareKind::STRONGEST_FIRST.into_iter().zip([4, 3, 2]) {
        for square in kind.squares() {
            assert_eq!(Line::ALL.iter().filter(|line| line.squares().contains(square)).count(), lines);
        }
    }
}

#[test]
fn every_opening_draws_but_a_corner_leaves_most_ways_to_go_wrong() {
    for (opening, losing_replies) in [("1", 7), ("2", 4), ("5", 4)] {
        let position = round(opening).position();
        assert_eq!(plain_minimax(position), 0);
        assert_eq!(moves_where(position, |next| plain_minimax(next) > 0).len(), losing_replies);
    }
}

#[test]
fn a_forcing_edge_stops_the_forks() {
    for (before, edge, block) in [("158", 4, "6"), ("159", 2, "8")] {
        let position = round(before).position().play(square(edge)).unwrap();
        assert_eq!(position.blocks(), squares(block));
        assert_eq!(plain_minimax(position), 0);
    }
    assert_eq!(round("1583").position().blocks(), squares("7"));
    assert_eq!(round("1593").position().blocks(), squares("7"));
}

#[test]
fn perfect_play_always_draws() {
    each_game(round(""), &best_moves, &mut |game| assert_eq!(game.outcome(), Some(Outcome::Draw)));
}

#[test]
fn opposite_corners_always_beat_rulebook() {
    for seed in 0..20 {
        let mut dice = dice(seed);
        assert_eq!(Plan::of(Opponent::Rulebook, round("1").position()).choose(&mut dice), Some(square(5)));
        let trap = round("159").position();
        let reply = Plan::of(Opponent::Rulebook, trap).choose(&mut dice).unwrap();
        assert!(SquareKind::Corner.squares().contains(reply) && plain_value(trap, reply) < 0);
        let position = trap.play(reply).unwrap();
        assert_eq!(position.turn(), Mark::X);
        assert_eq!(position.blocks(), moves_where(position, is_forked));
    }
}

/// A fork as the Guide defines it, "two threats at once", whatever the other side could do first.
fn double_threats(board: Board, mark: Mark) -> Squares {
    board.empty_squares().filter(|square| finishing_squares(board.with(square, mark), mark).len() > 1)
}

fn stopping_forks(position: Classic, open: Squares) -> Squares {
    let (board, me) = (position.board(), position.turn());
    let is_settled = !(position.wins() | position.blocks() | double_threats(board, me)).is_empty();
    open.filter(|square| {
        let after = board.with(square, me);
        let (forks, threats) = (double_threats(after, !me), finishing_squares(after, me));
        is_settled || forks.is_empty() || (!threats.is_empty() && (threats & forks).is_empty())
    })
}

/// The moves still `open` after one of the Guide's habits, read to the letter. Rewording it fails here.
fn follow(habit: (&str, &str), position: Classic, open: Squares) -> Squares {
    let (board, me, them) = (position.board(), position.turn(), !position.turn());
    let if_any = |squares: Squares| (squares & open).or(open);
    match habit {
        (
            "Is this the second move of the round?",
            "Answer the center with a corner, and anything else with the center.",
        ) => match (board.empty_squares().len(), board.mark_on(square(5))) {
            (8, Some(_)) => SquareKind::Corner.squares(),
            (8, None) => squares("5"),
            _ => open,
        },
        ("Can I win now?", "Do it. A win comes before a block.") => if_any(finishing_squares(board, me)),
        ("Can they win next?", "Block.") => if_any(finishing_squares(board, them)),
        ("Can I fork?", "Make two threats at once.") => if_any(double_threats(board, me)),
        (
            "Could they fork next?",
            "Leave them no fork, or make a threat that must be blocked. First check that their block won’t give them a fork.",
        ) => stopping_forks(position, open),
        ("Is there still a choice?", "Take the center if you can, then a corner, then an edge.") => {
            (open & squares("5")).or(open & SquareKind::Corner.squares()).or(open)
        }
        reworded => panic!("teach this test what {reworded:?} means"),
    }
}

/// The Guide's one numbered list: a question to ask on each turn, and what to do if the answer is yes.
static HABITS: LazyLock<Vec<(&str, &str)>> = LazyLock::new(|| {
    language::english()
        .article("articles/guide")
        .unwrap()
        .lines()
        .filter_map(|line| line.get(1..)?.strip_prefix(". **")?.split_once("** "))
        .collect()
});

fn by_habit(position: Classic) -> Squares {
    HABITS.iter().copied().fold(position.open_squares(), |open, habit| follow(habit, position, open))
}

/// Against every way of playing, Perfect's among them, and whichever of its own choices it takes.
fn assert_never_loses(player: fn(Classic) -> Squares) {
    for opener in Mark::BOTH {
        let choices = |position: Classic| {
            let moves = if position.turn() == Mark::X { player(position) } else { position.open_squares() };
            assert!(!moves.is_empty(), "every move is ruled out in {position:?}");
            moves
        };
        each_game(Round::new(opener), &choices, &mut |game| {
            assert_ne!(
                game.outcome(),
                Some(Outcome::Win(Mark::O)),
                "{opener} opens {}",
                game.move_names().concat()
            );
        });
    }
}

#[test]
fn the_guides_habits_always_give_a_move_and_never_lose() {
    assert_eq!(by_habit(round("159").position()), SquareKind::Edge.squares());
    assert_never_loses(by_habit);
}

/// The rules of the classic lessons, in the order of the last one's questions. What is left goes by the first move's rule.
static TAUGHT: LazyLock<[String; 5]> = LazyLock::new(|| {
    let rule = |lesson| t!(lesson_rule, lesson);
    let classic: Vec<_> =
        PATH.iter().filter(|lesson| lesson.game == "classic").map(|lesson| lesson.id).collect();
    assert_eq!(classic, ["finish", "block", "opening", "fork", "stop-fork", "draw"]);
    assert_eq!(rule("draw"), "Each turn, ask: can I win? Must I block? Can I fork? Must I stop a fork?");
    ["finish", "block", "fork", "stop-fork", "opening"].map(rule)
});

/// Reads each rule to the letter. Rewording one fails here.
fn by_lessons(position: Classic) -> Squares {
    let (board, me) = (position.board(), position.turn());
    TAUGHT.iter().fold(position.open_squares(), |open, rule| {
        let if_any = |squares: Squares| (squares & open).or(open);
        match rule.as_str() {
            "When you have two in a line, play the third square and win." => {
                if_any(finishing_squares(board, me))
            }
            "When they have two in a line, take the third square. But if you can win, win first." => {
                if_any(finishing_squares(board, !me))
            }
            "Two ways to win at once is called a fork. They can block only one." => {
                if_any(double_threats(board, me))
            }
            "Stop their fork, or keep them busy blocking you. Check that their block won’t give them a fork." => {
                stopping_forks(position, open)
            }
            "Take the center if it is free. If not, take a corner." => {
                (open & squares("5")).or(if_any(SquareKind::Corner.squares()))
            }
            reworded => panic!("teach this test what {reworded:?} means"),
        }
    })
}

#[test]
fn a_player_who_knows_only_the_classic_lessons_never_loses() {
    assert_never_loses(by_lessons);
}

#[test]
fn the_tree_has_each_kind_of_ending_and_scores_them_as_minimax_does() {
    let mut scores = std::collections::BTreeSet::new();
    each_game(round(tree::ROOT.moves), &Classic::open_squares, &mut |game| {
        for position in (tree::ROOT.moves.len()..game.len()).map(|count| game.up_to(count).position()) {
            let to_x = plain_minimax(position).signum() * if position.turn() == Mark::X { 1 } else { -1 };
            assert_eq!(i32::from(tree::score(position)), to_x);
        }
        scores.insert(tree::score(game.position()));
    });
    assert_eq!(Vec::from_iter(scores), [-1, 0, 1]);
}

#[test]
fn the_sums_on_the_scorecard_come_out_in_every_language() {
    let numbers = |text: String| -> Vec<u32> {
        text.split(|letter: char| !letter.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
    };
    let sums = || {
        ["points", "tie", "ways"].map(|sum| numbers(t!(sheet_question, sum) + " " + &t!(sheet_answer, sum)))
    };
    let [win, draw] = numbers(t!(sheet_tournament_lead))[..] else { panic!("the lead gives the points") };
    let (points, english) = (|wins: u32, draws: u32| wins * win + draws * draw, sums());
    let [first, tie, ways] = &english;
    assert_eq!(first[3], points(first[0], first[1]));
    assert!(points(tie[0], 0) == tie[3] && points(tie[1], tie[2]) == tie[3] && tie[0] > tie[1]);
    let results = (0..=ways[1]).rev().flat_map(|wins| (0..=ways[1] - wins).map(move |draws| (wins, draws)));
    let found: Vec<_> = results.filter(|&(wins, draws)| points(wins, draws) == ways[0]).collect();
    assert_eq!(found, [(ways[2], 0), (ways[3], ways[4])]);

    // A language may spell some of them out, and may count "a loss".
    for language in language::all() {
        for (own, english) in language.write(sums).iter().zip(&english) {
            assert!(
                own.iter().all(|number| *number == 1 || english.contains(number)),
                "{}: {own:?}",
                language.code
            );
        }
    }
}
