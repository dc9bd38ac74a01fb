//! The search that goes on until it is stopped.

use engine::{Engines, Insight, Verdict, dice};
use rules::{Grid, Mark, Outcome, Place, Round, Rules, Variant};

fn after(setup: &str, moves: &str) -> Variant {
    Round::of(Variant::from_setup(setup).unwrap(), Mark::X)
        .replay(moves.split_terminator('-'))
        .unwrap()
        .position()
}

/// Its first insights, up to `most`. Each line is checked against the rules.
fn insights(position: Variant, most: usize) -> Vec<Insight<Place>> {
    let mut all = Vec::new();
    Engines::default().ponder(position, &mut dice(0), &mut |insight| {
        assert!(insight.lines.is_sorted_by(|better, worse| better.worth.value() >= worse.worth.value()));
        for (rank, line) in insight.lines.iter().enumerate() {
            assert!(line.moves.iter().try_fold(position, |position, &place| position.play(place)).is_ok());
            assert!(insight.lines[..rank].iter().all(|other| other.moves[0] != line.moves[0]));
        }
        all.push(insight);
        all.len() < most
    });
    all
}

#[test]
fn it_goes_deeper_with_three_lines_until_it_is_stopped() {
    for (setup, moves, most) in
        [("ultimate", "55-51", 4), ("big-15-5", "c3-d4-f3", 9), ("gomoku", "c3-d4-f3", 9)]
    {
        let all = insights(after(setup, moves), most);
        assert_eq!(all.len(), most);
        assert!(all.is_sorted_by_key(|insight| insight.depth) && all[0].depth < all[most - 1].depth);
        assert_eq!(all[most - 1].lines.len(), 3);
        assert!(all[most - 1].lines[0].moves.len() >= 4, "{setup}");
    }
}

#[test]
fn a_win_is_shown_to_its_end() {
    let position = after("gomoku", "h8-a1-i8-a3-j9-a5-j10-o15");
    let best = insights(position, 5).pop().unwrap().lines.remove(0);
    assert_eq!(best.worth.verdict(), Some(Verdict::Win));
    assert_eq!(best.moves.into_iter().fold(position, Variant::after).outcome(), Some(Outcome::Win(Mark::X)));
}

#[test]
fn it_ends_by_itself_once_all_is_proved() {
    let late = std::iter::successors(Some(after("ultimate", "")), |position| {
        Some(position.after(position.legal_moves().last()?))
    });
    let late: Vec<_> = late.collect();
    for position in [late[late.len() - 3], after("big-4-4", "a1-b2-c3-d4-a2")] {
        let last = insights(position, usize::MAX).pop().unwrap();
        assert!(last.lines.iter().all(|line| line.worth.verdict().is_some()), "{last:?}");
    }
    assert_eq!(insights(late[late.len() - 1], 1), []);
}

#[test]
fn in_swap2_both_colors_get_whites_best_line() {
    let position = after("gomoku-swap2", "h8-a1-i8");
    let lines = insights(position, 4).pop().unwrap().lines;
    assert_eq!(
        lines.iter().map(|line| position.move_name(line.moves[0])).collect::<Vec<_>>(),
        ["black", "white"]
    );
    assert_eq!(lines[0].moves[1..], lines[1].moves[1..]);
    assert_eq!(insights(after("gomoku-swap2", "h8-a1"), usize::MAX)[0].lines.len(), 3);
}

#[test]
fn no_line_begins_with_a_mirror_image_of_anothers_move() {
    for (setup, moves, kinds) in [
        ("ultimate", "55", &["51", "52"][..]),
        ("big-15-5", "", &["g7", "h7", "h8"]),
        ("big-4-4", "", &["b2"]),
    ] {
        let position = after(setup, moves);
        let lines = insights(position, 2).pop().unwrap().lines;
        let mut firsts: Vec<_> = lines.iter().map(|line| position.move_name(line.moves[0])).collect();
        firsts.sort();
        assert_eq!(firsts, kinds);
    }
}
