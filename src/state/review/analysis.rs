//! The state of an analysis page: a round, how far along it the board is, and where it came from.

use rules::{IllegalMove, Mark, Move, Outcome, Round, Square};

use crate::state::{
    conventions::Conventions,
    links::{
        fields::{Field, OffBoard, match_field, round_fields, to_query, written_moves},
        query::{BadLink, Query},
        room_links::WayBack,
    },
    play::players::{Mode, Players},
};

/// The digits of a `u32`.
const LONGEST_KEY: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Analysis<G: Conventions> {
    round: Round<G>,
    shown: usize,
    /// The round under review, while another is being tried in its place.
    set_aside: Option<Round<G>>,
    /// Those of the round under review. Two players, unless its link names a side or an opponent.
    players: Players,
    /// How many moves only set up a puzzle: nobody chose them, so they are not judged.
    setup: usize,
    hides_values: bool,
    /// Those of every move, on the board.
    shows_chances: bool,
    /// Of the round under review.
    off_board: Option<OffBoard>,
    /// Where it was played, to go back to.
    pub way_back: Option<WayBack>,
    /// What finds the names of its match in the history.
    pub match_key: Option<u32>,
    is_in_a_line: bool,
}

impl<G: Conventions> Analysis<G> {
    /// At the end of `round`.
    pub fn new(round: Round<G>) -> Self {
        let players = Players { mode: Mode::Human, ..Players::default() };
        Self {
            round,
            shown: round.len(),
            set_aside: None,
            players,
            setup: 0,
            hides_values: false,
            shows_chances: false,
            off_board: None,
            way_back: None,
            match_key: None,
            is_in_a_line: false,
        }
    }

    /// At the end of an attempt at the puzzle that `start` poses.
    pub fn of_puzzle(start: Round<G>, attempt: Round<G>) -> Self {
        let players = Players { you: start.position().turn(), ..Players::default() };
        Self { players, setup: start.len(), ..Self::new(attempt) }
    }

    /// After a fault, as much as could be read, and the cause.
    pub fn from_query(game: G, query: Query<'_>) -> (Self, Option<BadLink>) {
        let mut analysis = Self::new(Round::of(query.on_its_terms(game).unwrap_or(game), Mark::X));
        let fault = analysis.read(game, query).err();
        (analysis, fault)
    }

    fn read(&mut self, game: G, query: Query<'_>) -> Result<(), BadLink> {
        *self = Self::new(query.round(game, "moves")?);
        self.hides_values = query.one_of("values", vec!["shown", "hidden"])? == Some(1);
        self.shows_chances =
            query.one_of("chances", vec!["hidden", "shown"])? == Some(1) && game.weighs_every_move();
        self.way_back = WayBack::of(query);
        // An empty board reviews nothing, whatever a form carried along to it.
        if !self.round.is_empty() {
            let names_players = query.has("you") || query.has("vs");
            let players = query.players(game, Players::default())?;
            if names_players && players.mode == Mode::Computer {
                self.players = players;
            }
            let reviewed = query.round(game, "played")?;
            if !reviewed.is_empty() {
                *self = self.trying(self.round, Some(reviewed));
            }
            self.match_key = query.value("match", LONGEST_KEY).ok().and_then(|key| key.parse().ok());
            self.setup = query.number("setup", 0..=Square::COUNT)?.unwrap_or_default();
        }
        self.off_board = query.off_board()?;
        self.shown = query.number("at", 0..=self.round.len())?.unwrap_or(self.shown);
        Ok(())
    }

    /// The keys and values of the query that leads back here.
    pub fn fields(self) -> Vec<Field> {
        // Without `at`, another game's finished round would open at its turning point.
        let needs_at =
            self.shown < self.round.len() || (!G::IS_REVIEWED_AT_ONCE && self.round.outcome().is_some());
        let mut fields = round_fields(self.round);
        fields.extend(needs_at.then(|| ("at", self.shown.to_string())));
        fields.extend(self.players.fields());
        fields.extend(self.is_of_a_puzzle().then(|| ("setup", self.setup.to_string())));
        fields.extend(self.set_aside.map(|round| ("played", written_moves(round))));
        fields.extend(self.hides_values.then(|| ("values", "hidden".into())));
        fields.extend(self.shows_chances.then(|| ("chances", "shown".into())));
        // A link can't set an empty round aside, so its ending would pass to the moves that are being tried.
        let off_board = self.off_board.filter(|_| self.set_aside.is_none_or(|round| !round.is_empty()));
        fields.extend(off_board.map(OffBoard::field));
        fields.extend(match_field(self.match_key));
        fields.extend(self.way_back.map(WayBack::field));
        fields
    }

    pub fn to_query(self) -> String {
        to_query(&self.fields())
    }

    pub fn can_play_on(self) -> bool {
        self.shown().outcome().is_none()
    }

    /// The query that takes the position on the board to its game. Whoever played the computer keeps their side, for
    /// practice. Anyone else has the side to move.
    pub fn play_on_query(self) -> String {
        let is_own = self.players.computer().is_some();
        let you = if is_own { self.players.you } else { self.shown().position().turn() };
        let players = Players { mode: Mode::Computer, you, ..self.players };
        to_query(
            &[
                round_fields(self.shown()),
                players.fields(),
                Vec::from_iter(is_own.then(|| ("practice", "1".into()))),
            ]
            .concat(),
        )
    }

    /// That of the round, or of the one under review if that ended off the board.
    pub fn outcome(self) -> Option<Outcome> {
        let off_the_board = self.off_board.filter(|_| self.set_aside.is_none()).map(OffBoard::outcome);
        self.round.outcome().or(off_the_board)
    }

    /// For a position in a line that the computer is showing, or one that was picked for the move that led to it, where the round's own next move is beside the point.
    pub fn in_a_line(self) -> Self {
        Self { is_in_a_line: true, ..self }
    }

    pub fn round(self) -> Round<G> {
        self.round
    }

    /// The part of the round that is on the board.
    pub fn shown(self) -> Round<G> {
        self.round.up_to(self.shown)
    }

    /// Shows that many `moves` of the round, or all if it is shorter.
    pub fn at(self, moves: usize) -> Self {
        Self { shown: moves.min(self.round.len()), is_in_a_line: false, ..self }
    }

    /// An empty board, on which values stay hidden if they were.
    pub fn cleared(self, game: G, opener: Mark) -> Self {
        Self {
            hides_values: self.hides_values,
            shows_chances: self.shows_chances,
            way_back: self.way_back,
            ..Self::new(Round::of(game, opener))
        }
    }

    /// What to keep when this board is cleared. A few moves that were only tried don't displace an `earlier` review.
    pub fn worth_keeping(self, earlier: Option<Self>) -> Option<Self> {
        let is_review = |analysis: &Self| analysis.reviewed().is_some();
        let own = Some(self).filter(|_| !self.round.is_empty());
        own.filter(is_review).or(earlier.filter(is_review)).or(own).or(earlier)
    }

    /// Follows the round if `place` is its next move, and otherwise replaces the rest of it.
    pub fn play(self, place: Move<G>) -> Result<Self, IllegalMove> {
        let tried = self.shown().play(place)?;
        Ok(if self.round.begins_with(tried) {
            self.at(tried.len())
        } else {
            self.trying(tried, self.reviewed())
        })
    }

    /// At the end of a `line` that the computer shows from here. Whatever round it leaves is set aside, as nobody chose to replace that.
    pub fn showing(self, line: Round<G>) -> Self {
        let own = self.set_aside.or(Some(self.round).filter(|round| !round.is_empty()));
        self.trying(line, own).in_a_line()
    }

    /// Goes back to a `line` that was tried, at its first move that the round lacks.
    pub fn taking_up(self, line: Round<G>) -> Self {
        self.trying(line, self.reviewed()).at(line.moves_in_common(self.round) + 1)
    }

    fn trying(self, tried: Round<G>, reviewed: Option<Round<G>>) -> Self {
        let (round, set_aside) = match reviewed {
            Some(reviewed) if reviewed.begins_with(tried) => (reviewed, None),
            _ => (tried, reviewed),
        };
        Self { round, set_aside, shown: tried.len(), is_in_a_line: false, ..self }
    }

    /// The round to keep when another move is tried: a finished one, or one against the computer.
    pub fn reviewed(self) -> Option<Round<G>> {
        let is_finished = self.round.outcome().is_some() || self.off_board.is_some();
        self.set_aside.or((self.players.computer().is_some() || is_finished).then_some(self.round))
    }

    /// Who lost off the board, and whether by being late, if the board shows where they did.
    pub fn ending_here(self) -> Option<OffBoard> {
        self.off_board.filter(|_| self.reviewed() == Some(self.shown()) && self.shown().outcome().is_none())
    }

    /// The round under review, where the moves being tried left it. `None` unless they have.
    pub fn as_played(self) -> Option<Self> {
        Some(Self { round: self.set_aside?, shown: self.moves_as_played(), set_aside: None, ..self })
    }

    fn moves_as_played(self) -> usize {
        self.set_aside.unwrap_or(self.round).moves_in_common(self.round)
    }

    /// Whether move `number` is of the round under review, and not only being tried.
    pub fn was_played(self, number: usize) -> bool {
        number <= self.moves_as_played()
    }

    /// The computer's mark at move `number`. A move that is only being tried is nobody's.
    pub fn computer_at(self, number: usize) -> Option<Mark> {
        self.players.computer().filter(|_| self.was_played(number))
    }

    pub fn hides_values(self) -> bool {
        self.hides_values
    }

    pub fn with_values_toggled(self) -> Self {
        Self { hides_values: !self.hides_values, ..self }
    }

    pub fn shows_chances(self) -> bool {
        self.shows_chances && !self.hides_values
    }

    /// Whoever asks for them wants the answers too.
    pub fn with_chances_toggled(self) -> Self {
        Self { shows_chances: !self.shows_chances(), hides_values: false, ..self }
    }

    pub fn is_of_a_puzzle(self) -> bool {
        self.setup > 0
    }

    /// Whether anything is to be said of move `number`.
    pub fn judges(self, number: usize) -> bool {
        !self.hides_values && number > self.setup && !(self.is_in_a_line && number == self.shown + 1)
    }
}
