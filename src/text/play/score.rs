//! The cards in words, for those who cannot see them.

use rules::{Mark, Outcome};

use super::matches::{match_score, offer};
use crate::{
    state::{conventions::Conventions, play::screen::Screen},
    text::{lists::in_a_row, messages::t, sides::tally},
};

pub fn cards(Screen { table, contest, cards, .. }: &Screen<impl Conventions>) -> String {
    let (players, draws) = (table.players(), cards.draws.unwrap_or_default());
    match (contest, players.computer()) {
        (Some(contest), _) => match_score(table.position(), contest),
        (_, Some(computer)) => {
            t!(
                play_score_against,
                wins = cards.wins(!computer),
                opponent = players.opponent,
                losses = cards.wins(computer),
                draws
            )
        }
        (_, None) => tally(table.position(), [cards.wins(Mark::X), draws, cards.wins(Mark::O)]),
    }
}

pub fn after_a_round(screen: &Screen<impl Conventions>) -> String {
    in_a_row([
        cards(screen),
        screen.offer.map(offer).map(|[question, advice, _]| in_a_row([question, advice])).unwrap_or_default(),
    ])
}

/// It takes the place of the round's own note.
pub fn stamp(screen: &Screen<impl Conventions>) -> Option<String> {
    let (opponent, is_drawn) =
        (screen.table.players().opponent, screen.table.round().outcome() == Some(Outcome::Draw));
    screen
        .has_new_stamp
        .then(|| if is_drawn { t!(play_first_draw, opponent) } else { t!(play_first_win, opponent) })
}
