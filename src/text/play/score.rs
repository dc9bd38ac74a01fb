//! The cards in words, for those who cannot see them.

use rules::Mark;

use super::matches::{match_score, offer};
use crate::{
    state::{conventions::Conventions, play::screen::Screen},
    text::{lists::in_a_row, messages::t},
};

pub fn cards(Screen { table, contest, cards, .. }: &Screen<impl Conventions>) -> String {
    let (players, draws) = (table.players(), cards.draws.unwrap_or_default());
    match (contest, players.computer()) {
        (Some(contest), _) => match_score(contest),
        (_, Some(computer)) => {
            t!(
                play_score_against,
                wins = cards.wins(!computer),
                opponent = players.opponent,
                losses = cards.wins(computer),
                draws
            )
        }
        (_, None) => t!(play_tally, x = cards.wins(Mark::X), o = cards.wins(Mark::O), draws),
    }
}

pub fn after_a_round(screen: &Screen<impl Conventions>) -> String {
    in_a_row([cards(screen), screen.offer.map(|due| in_a_row(offer(due))).unwrap_or_default()])
}
