//! The positions that the articles show, by the names that they use. The tests check each one's claim.

use crate::{
    games::figure::{Claim::*, Figure},
    text::messages::t,
};

pub fn named(name: &str) -> Figure {
    all().into_iter().find(|(own, _)| *own == name).unwrap_or_else(|| panic!("there is no figure {name}")).1
}

pub fn all() -> Vec<(&'static str, Figure)> {
    let figure = |moves, claim, marked, caption| Figure::new("classic", moves, claim, marked, caption);
    vec![
        ("cats-game", figure("123546879", Drawn, "", t!(caption_cats_game))),
        ("win-before-block", figure("1425", WinsAtOnce, "3", t!(caption_win_before_block))),
        ("must-block", figure("152", Blocks, "3", t!(caption_must_block))),
        ("center-given-up", figure("19", ForcedWin, "", t!(caption_center_given_up))),
        ("early-edge", figure("52", ForcedWin, "", t!(caption_early_edge))),
        ("after-center", figure("5", HoldsTheDraw, "1 3 7 9", t!(caption_after_center))),
        ("after-corner", figure("1", HoldsTheDraw, "5", t!(caption_after_corner))),
        ("after-edge", figure("2", HoldsTheDraw, "1 3 5 8", t!(caption_after_edge))),
        ("fork-available", figure("1259", Forks, "4 7", t!(caption_fork_available))),
        ("fork-made", figure("12597", Threats, "3 4", t!(caption_fork_made))),
        ("fork-coming", figure("158", HoldsTheDraw, "4 6 7 9", t!(caption_fork_coming))),
        ("forced-into-fork", figure("1583", Forks, "7", t!(caption_forced_into_fork))),
        ("opposite-corners", figure("159", HoldsTheDraw, "2 4 6 8", t!(caption_opposite_corners))),
        ("corner-taken", figure("1593", Forks, "7", t!(caption_corner_taken))),
        ("trap-sprung", figure("15937", Threats, "4 8", t!(caption_trap_sprung))),
    ]
}
