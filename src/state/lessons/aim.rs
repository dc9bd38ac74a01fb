//! What a task asks of its learner, and how the computer answers.

use engine::{
    classic::{Hint, minimax},
    forced::{Puzzle, defence, is_lost_within, winning_moves, wins_within},
};
use rules::{Classic, Grid, Place, Round, Rules, Square, Ultimate, Variant};

/// No classic round leaves the other side more moves.
pub const TO_THE_END: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// In so many moves.
    Win(usize),
    /// One move, after which the other side can't force a win in so many.
    Survive(usize),
    /// The rest of a classic round, with no move that loses.
    Draw,
    Center,
    /// The rest are Ultimate's. This one has the digit of a small board.
    SendTo(char),
    TakeABoard,
    GiveNoFreeMove,
    GiveNoBoard,
}

impl Aim {
    pub fn takes_one_move(self) -> bool {
        !matches!(self, Self::Win(_) | Self::Draw)
    }

    /// `spent` counts the learner's moves before this one.
    pub fn is_met(self, position: Variant, spent: usize, place: Place) -> bool {
        let after = position.after(place);
        match self {
            Self::Win(moves) => is_lost_within(after, moves.saturating_sub(spent + 1)),
            Self::Survive(moves) => !wins_within(after, moves),
            Self::Draw => !wins_within(after, TO_THE_END),
            Self::Center => position.index_of(place) == position.columns().pow(2) / 2,
            Self::SendTo(board) => position.move_name(place).ends_with(board),
            Self::TakeABoard => takes_a_board(position, place),
            Self::GiveNoFreeMove => nested(after).is_some_and(|game| game.playable_boards().len() == 1),
            Self::GiveNoBoard => !after.legal_moves().any(|reply| takes_a_board(after, reply)),
        }
    }

    /// In the classic game, the one that the coach would give.
    pub fn right_move(self, position: Variant, spent: usize) -> Option<Place> {
        let quickest = || match self {
            Self::Win(moves) => {
                (1..=moves.saturating_sub(spent)).find_map(|moves| winning_moves(position, moves).next())
            }
            _ => None,
        };
        coached(position)
            .or_else(quickest)
            .into_iter()
            .chain(position.legal_moves())
            .find(|&place| self.is_met(position, spent, place))
    }

    /// The best move, for whichever side is to make one. `spent` counts the learner's so far.
    pub fn answer(self, round: Round<Variant>, spent: usize) -> Option<Place> {
        match (self, round.position()) {
            (Self::Draw, Variant::Classic(game)) => Some(Place::of(game.board(), trickiest(game)?)),
            (Self::Win(moves), _) => Puzzle { start: round, moves }.answer(round, spent),
            (_, position @ Variant::Classic(_)) => coached(position),
            (Self::Survive(moves), position) if position.big_board().is_some() => {
                let win = Puzzle { start: round, moves }.right_move(position, 0);
                win.or_else(|| defence(position, round.last_move()?, 1))
            }
            (_, position) => position.legal_moves().max_by_key(|&place| {
                (is_lost_within(position.after(place), 0), takes_a_board(position, place))
            }),
        }
    }

    /// Whether the other side will win from `position`, but not yet for a reason that can be seen on the board.
    pub fn is_lost_unseen(self, position: Variant) -> bool {
        matches!(self, Self::Survive(TO_THE_END) | Self::Draw)
            && matches!(position, Variant::Classic(game) if !game.is_forked())
    }
}

fn coached(position: Variant) -> Option<Place> {
    let Variant::Classic(game) = position else { return None };
    Some(Place::of(game.board(), Hint::for_position(game)?.square))
}

/// Of the best moves, one that sets a trap. A plain threat is too easy to answer.
fn trickiest(position: Classic) -> Option<Square> {
    Hint::candidates(position).map(|hint| hint.square).max_by_key(|&square| {
        let after = position.after(square);
        let wrong = (after.open_squares() - minimax::best_moves(after)).len();
        (wrong > 0 && after.blocks().is_empty(), wrong)
    })
}

fn nested(position: Variant) -> Option<Ultimate> {
    if let Variant::Ultimate(game) = position { Some(game) } else { None }
}

fn takes_a_board(position: Variant, place: Place) -> bool {
    let won = |position| nested(position).map(Ultimate::won_boards);
    won(position.after(place)) != won(position)
}
