//! The analysis board.

use std::collections::HashSet;

use engine::{
    Prospect, Verdict,
    classic::{Mistake, Review},
};
use reference::*;
use rules::*;

use super::support::{commentary, review_of};
use crate::{
    state::{
        links::{
            query::{Query, play_moves},
            table_links::review_query,
        },
        play::{
            players::{Players, Seating},
            table::Table,
        },
        review::{analysis::Analysis, judgement::Grade},
    },
    text::{
        board::names::square_name,
        cast::Cast,
        links,
        review::{advice, classic},
    },
};

fn open(query: &str) -> Analysis<Classic> {
    let (analysis, fault) = Analysis::from_query(Classic::default(), Query(query));
    assert_eq!(fault, None, "{query}");
    analysis
}

#[test]
fn each_prospect_is_what_best_play_really_brings() {
    for position in unfinished().filter(|position| position.open_squares().len() < 8) {
        for square in position.open_squares() {
            let (mut end, mut plies) = (position.play(square).unwrap(), 1_usize);
            while let Some(best) = end.open_squares().into_iter().max_by_key(|&next| plain_value(end, next)) {
                (end, plies) = (end.play(best).unwrap(), plies + 1);
            }
            let verdict = match end.outcome().unwrap() {
                Outcome::Draw => Verdict::Draw,
                Outcome::Win(winner) if winner == position.turn() => Verdict::Win,
                Outcome::Win(_) => Verdict::Loss,
            };
            assert_eq!(Prospect::of(position, square), Prospect { verdict, moves: plies.div_ceil(2) });
        }
    }
}

#[test]
fn replaying_a_move_keeps_the_round_and_another_replaces_it() {
    let back = Analysis::new(round("15937")).at(3);
    assert_eq!(back.play(square(3)).unwrap().to_query(), "moves=15937&first=x&at=4");
    assert_eq!(back.play(square(2)).unwrap().to_query(), "moves=1592&first=x");
}

#[test]
fn the_query_holds_every_step() {
    let whole = play_moves(Round::new(Mark::O), "1593748").unwrap();
    for shown in 0..=whole.len() {
        let analysis = Analysis::new(whole).at(shown);
        assert_eq!(Analysis::from_query(Classic::default(), Query(&analysis.to_query())), (analysis, None));
    }
}

#[test]
fn a_bad_step_keeps_the_round_and_names_the_cause() {
    for query in ["moves=15&at=3", "moves=15&at=two", "moves=15&at=99999999999999999999999"] {
        let (analysis, fault) = Analysis::from_query(Classic::default(), Query(query));
        assert_eq!(analysis, Analysis::new(round("15")));
        assert!(links::fault(Classic::default(), &fault.unwrap()).contains("“at” must be"));
    }
}

#[test]
fn commentary_explains_a_mistake_or_the_outlook() {
    for (query, expected) in [
        ("moves=159", "Best play leads to a draw."),
        ("moves=52&at=1", "Move 2: O played top middle and allowed a sure win. Any corner would have drawn."),
        ("moves=52", "Move 2: O played top middle and allowed a sure win. X can force a win in 3 moves."),
        ("moves=15937", "X can force a win in 1 move."),
        ("moves=1593748", ""),
        (
            "moves=18479523&first=x&at=3",
            "Move 3: X played middle left and allowed a sure win. O can force a win in 3 moves.",
        ),
        ("moves=12485&at=4", "Move 5: X played center, a slower win than bottom left."),
    ] {
        assert_eq!(commentary(open(query)), expected);
    }
}

#[test]
fn the_query_says_whose_move_it_was() {
    for (players, player) in [
        ("", "O"),
        ("&vs=human&you=o", "O"),
        ("&you=o", "you"),
        ("&you=o&vs=easy", "you"),
        ("&you=x", "the computer"),
        ("&vs=rulebook", "the computer"),
    ] {
        let analysis = open(&format!("moves=1593748&at=3{players}"));
        assert!(commentary(analysis).starts_with(&format!("Move 4: {player} played top right")), "{players}");
        assert!(commentary(analysis.play(square(7)).unwrap()).starts_with("Move 4: O played bottom left"));
    }
}

/// The squares that `text` names, by their own names or by their kind.
fn named_in(text: &str, position: Classic) -> Squares {
    let text = text.to_lowercase();
    let of_kind =
        |words, kind: SquareKind| (kind.squares() & position.open_squares()).filter(|_| text.contains(words));
    Squares::ALL.filter(|square| text.contains(&square_name(square)))
        | of_kind("any edge", SquareKind::Edge)
        | of_kind("any corner", SquareKind::Corner)
}

/// Orders the values on the board from worst to best.
fn rank(prospect: Option<Prospect>) -> isize {
    let Prospect { verdict, moves } = prospect.expect("the square shows a value");
    match verdict {
        Verdict::Loss => moves as isize - 10,
        Verdict::Draw => 0,
        Verdict::Win => 10 - moves as isize,
    }
}

/// One round for each move from each position.
fn every_move() -> Vec<Round<Classic>> {
    let (mut rounds, mut seen, mut next) =
        (Mark::BOTH.map(Round::<Classic>::new).to_vec(), HashSet::new(), 0);
    while let Some(&round) = rounds.get(next) {
        if seen.insert(round.position()) {
            rounds.extend(
                round.position().open_squares().into_iter().map(|square| round.play(square).unwrap()),
            );
        }
        next += 1;
    }
    rounds.split_off(Mark::BOTH.len())
}

#[test]
fn every_square_that_is_recommended_shows_a_better_value_than_the_one_played() {
    let rounds = every_move();
    assert_eq!(rounds.len(), 2 * 16_167);
    for round in rounds {
        let (after, played) = (Analysis::new(round), round.last_move().unwrap());
        let before = after.at(round.len() - 1);
        let (position, review) = (before.shown().position(), review_of(before));
        // Once the move is on the board the values are the other side's, so no square is recommended.
        assert_eq!(
            named_in(&classic::commentary(after, &review, None), round.position()) - played.into(),
            Squares::NONE
        );

        let Some(judgement) = before.next_judgement(&review) else {
            assert_eq!(Mistake::at(round, round.len()), None);
            continue;
        };
        let (said, values) = (classic::commentary(before, &review, None), before.values(&review));
        let prospect = |square| values[position.board().index_of(square)].prospect;
        let better: Squares = judgement.better.iter().map(|better| better.place).collect();
        assert_eq!(judgement.grade >= Grade::Mistake, Mistake::at(round, round.len()).is_some());
        let recommended = named_in(&said, position) - played.into();
        assert!(judgement.played.place == played && said.contains(&square_name(played)), "{said}");
        assert!(!recommended.is_empty() && (recommended - better).is_empty(), "{said}");
        for square in better {
            let shown = prospect(square);
            assert!(rank(shown) > rank(prospect(played)), "{}: {said}", round.move_names().concat());
            assert_eq!(said.contains("would have drawn"), shown.unwrap().verdict == Verdict::Draw, "{said}");
        }
    }
}

#[test]
fn a_review_opens_before_its_mistake_and_says_what_play_said() {
    for round in every_move().into_iter().filter(|round| round.outcome().is_some()) {
        for computer in [None, Some(Mark::X), Some(Mark::O)] {
            let players =
                Players::default().with(computer.map_or(Seating::TwoPlayers, |mark| Seating::Side(!mark)));
            let (review, analysis) =
                (Review::of(round, computer).unwrap(), open(&review_query(&Table::linked(round, players))));
            let (Review::Decided(mistake) | Review::LetOff(mistake)) = review else {
                assert_eq!(analysis.shown(), round);
                continue;
            };
            let judgement = analysis.next_judgement(&review_of(analysis)).unwrap();
            assert_eq!((judgement.grade >= Grade::Mistake, judgement.played.place), (true, mistake.square));
            let on_play = advice::review(review, round, &Cast::against(Classic::default(), computer));
            assert_eq!(commentary(analysis).split('.').next(), on_play.split('.').next());
        }
    }
}

#[test]
fn the_round_as_played_outlasts_other_moves_and_a_reload() {
    for query in ["moves=1593748&first=x&at=3", "moves=1593&first=o&at=3&you=x&setup=3"] {
        let review = open(query);
        assert_eq!(review.as_played(), None);
        let tried = review.play(square(2)).unwrap().play(square(8)).unwrap().at(4).play(square(7)).unwrap();
        assert_eq!(open(&tried.to_query()), tried);
        assert_eq!(tried.as_played(), Some(review));
        assert_eq!(tried.at(3).play(square(3)), Ok(review.at(4)));
    }
}

#[test]
fn hidden_values_give_nothing_away_and_stay_hidden() {
    let hidden = open(&open("moves=1593748&at=3").with_values_toggled().to_query());
    for analysis in (0..=7).map(|shown| hidden.at(shown)).chain([hidden.cleared(Classic::default(), Mark::O)])
    {
        let review = review_of(analysis);
        assert_eq!(
            (commentary(analysis).as_str(), analysis.next_judgement(&review), analysis.judgement(&review, 4)),
            ("", None, None)
        );
        assert!(analysis.values(&review).iter().all(|value| value.prospect.is_none() && value.tag.is_none()));
    }
}

#[test]
fn an_agreed_draw_is_the_end_of_its_review_and_stays_in_its_link() {
    let (analysis, fault) = Analysis::from_query(Classic::default(), Query("moves=15&draw=agreed"));
    assert_eq!(
        (fault, analysis.ending_here().map(|ending| ending.outcome())),
        (None, Some(rules::Outcome::Draw))
    );
    assert!(analysis.to_query().contains("draw=agreed"));
}
