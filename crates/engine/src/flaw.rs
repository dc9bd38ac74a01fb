//! Why a move was poor, in a player's terms. It goes by the rules alone, given a better move and the best reply.

use rules::{Big, Grid, Mark, Outcome, Piece, Place, Point, Rules, Ultimate, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    MissedWin,
    MissedBlock,
    /// In Reverse.
    MadeALine,
    /// The rest of a big board's are named for five in a row.
    LeftOpenThree,
    AllowedDoubleThreat,
    MissedDoubleThreat,
    AllowedFour,
    AllowedOpenThree,
    /// Ultimate's.
    SentToWin,
    SentToTake,
    GaveFreeChoice,
    MissedBoard,
}

impl Flaw {
    pub fn id(self) -> &'static str {
        [
            "missed-win",
            "missed-block",
            "made-a-line",
            "left-open-three",
            "allowed-double-threat",
            "missed-double-threat",
            "allowed-four",
            "allowed-open-three",
            "sent-to-win",
            "sent-to-take",
            "gave-free-choice",
            "missed-board",
        ][self as usize]
    }

    /// `None` if nothing so plain explains it.
    pub fn of(position: Variant, played: Place, better: Place, reply: Option<Place>) -> Option<Self> {
        let (mover, next) = (position.turn(), position.after(played));
        let wins =
            |position: Variant, place| position.after(place).outcome() == Some(Outcome::Win(position.turn()));
        match (position, reply) {
            _ if wins(position, better) => Some(Self::MissedWin),
            _ if next.outcome() == Some(Outcome::Win(!mover)) => Some(Self::MadeALine),
            (Variant::Ultimate(_), Some(reply)) if wins(next, reply) => Some(Self::SentToWin),
            (_, Some(reply)) if wins(next, reply) => Some(Self::MissedBlock),
            (Variant::Ultimate(game), Some(reply)) => {
                let [played, better, reply] = [played, better, reply].map(|place| place.on(game.board()));
                in_ultimate(game, game.after(played), game.after(better), game.after(played).after(reply))
            }
            // While the colors are open, a threat is as likely to help the other side.
            (_, Some(reply)) if position.piece_of(mover) != Piece::Either => {
                let game = position.big_board()?;
                let [played, better, reply] = [played, better, reply].map(|place| place.on(game));
                on_a_big_board(threats(game, better), threats(game.after(played), reply))
            }
            _ => None,
        }
    }
}

fn in_ultimate(before: Ultimate, played: Ultimate, better: Ultimate, answered: Ultimate) -> Option<Flaw> {
    let is_free = |game: Ultimate| game.playable_boards().len() > 1;
    match () {
        () if is_free(played) && !is_free(better) => Some(Flaw::GaveFreeChoice),
        () if !is_free(played) && answered.won_boards() != played.won_boards() => Some(Flaw::SentToTake),
        () if played.won_boards() == before.won_boards() && better.won_boards() != before.won_boards() => {
            Some(Flaw::MissedBoard)
        }
        () => None,
    }
}

/// What a mark makes along one line.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Made {
    Nothing,
    OpenThree,
    Four,
    OpenFour,
}

/// Each has the strongest first.
fn on_a_big_board(by_better: [Made; 4], by_reply: [Made; 4]) -> Option<Flaw> {
    let is_double = |[best, second, ..]: [Made; 4]| best == Made::OpenFour || second > Made::Nothing;
    match by_reply[0] {
        _ if is_double(by_better) => Some(Flaw::MissedDoubleThreat),
        Made::OpenFour => Some(Flaw::LeftOpenThree),
        _ if is_double(by_reply) => Some(Flaw::AllowedDoubleThreat),
        Made::Four => Some(Flaw::AllowedFour),
        Made::OpenThree => Some(Flaw::AllowedOpenThree),
        Made::Nothing => None,
    }
}

/// What the side to move would make on `point`, in each direction.
fn threats(game: Big, point: Point) -> [Made; 4] {
    /// One more than a line can reach, to see whether it would be too long.
    const MIDDLE: usize = 5;
    type Cells = [Option<Mark>; 2 * MIDDLE + 1];
    let mover = game.turn();
    let along = |(down, right): (isize, isize)| {
        // A wall blocks as the other side's mark does.
        let content = |index: usize| {
            let steps = index as isize - MIDDLE as isize;
            let there = game.point(
                point.row().wrapping_add_signed(down * steps),
                point.column().wrapping_add_signed(right * steps),
            );
            if index == MIDDLE {
                Some(mover)
            } else {
                there.map_or(Some(!mover), |there| game.mark_on(there))
            }
        };
        let line: Cells = std::array::from_fn(content);
        let with_one_more = |line: Cells| {
            (0..line.len()).filter(move |&index| line[index].is_none()).map(move |empty| {
                std::array::from_fn(|index| if index == empty { Some(mover) } else { line[index] })
            })
        };
        let is_whole = |line: &Cells| {
            let is_own = |&&mark: &&Option<Mark>| mark == Some(mover);
            let before = line[..MIDDLE].iter().rev().take_while(is_own).count();
            game.wins_with(before + line[MIDDLE..].iter().take_while(is_own).count())
        };
        let ways_to_win = |line| with_one_more(line).filter(is_whole).count();
        match ways_to_win(line) {
            0 if with_one_more(line).any(|line| ways_to_win(line) > 1) => Made::OpenThree,
            0 => Made::Nothing,
            1 => Made::Four,
            _ => Made::OpenFour,
        }
    };
    let mut made = [(0, 1), (1, 0), (1, 1), (1, -1)].map(along);
    made.sort_unstable_by(|one, other| other.cmp(one));
    made
}

#[cfg(test)]
mod tests {
    use rules::Round;

    use super::{Flaw::*, *};

    #[test]
    fn a_poor_move_is_explained_by_what_it_missed_or_allowed() {
        for (game, moves, [played, better, reply], flaw) in [
            ("vanishing", "1-4-2-5", ["9", "3", "6"], Some(MissedWin)),
            ("vanishing", "1-4-2", ["9", "3", "3"], Some(MissedBlock)),
            ("reverse", "1-4-2-5", ["3", "9", "9"], Some(MadeALine)),
            ("big-15-5", "f8-a1-g8-a3-h8", ["a5", "i8", "i8"], Some(LeftOpenThree)),
            ("big-15-5", "f8-a1-g8-a15-h6-o1-h7", ["o15", "h8", "h8"], Some(AllowedDoubleThreat)),
            ("big-15-5", "f8-a1-g8-a15-h6-o1-h7-o15", ["b3", "h8", "h8"], Some(MissedDoubleThreat)),
            ("big-15-5", "f8-e8-g8-a1-h8", ["o15", "i8", "i8"], Some(AllowedFour)),
            ("big-15-5", "f8-a1-g8", ["o15", "h8", "h8"], Some(AllowedOpenThree)),
            ("big-15-5", "h8", ["a1", "h9", "i9"], None),
            ("gomoku", "f8-a1-g8-a3-h8", ["a5", "i8", "i8"], Some(LeftOpenThree)),
            // One end would make six.
            ("gomoku", "f8-a1-g8-a3-h8-a15-k8", ["o15", "i8", "i8"], Some(AllowedFour)),
            ("gomoku-swap2", "f8-a1", ["g8", "o15", "black"], None),
            ("ultimate", "51-15-52-25-59", ["95", "91", "53"], Some(SentToTake)),
            ("ultimate", "51-15-52-25-53", ["35", "31", "99"], Some(GaveFreeChoice)),
            ("ultimate", "51-15-52-25", ["59", "53", "91"], Some(MissedBoard)),
        ] {
            let position = Round::of(Variant::from_setup(game).unwrap(), Mark::X)
                .replay(moves.split('-'))
                .unwrap()
                .position();
            let place = |name| position.place_named(name).unwrap();
            assert_eq!(
                Flaw::of(position, place(played), place(better), Some(place(reply))),
                flaw,
                "{game} {moves}"
            );
        }
    }
}
