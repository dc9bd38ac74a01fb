//! Moves that take two steps to make: a tap that selects, a board's digit, a name that is typed.

use leptos::html::Input;
use rules::{Grid, IllegalMove, Piece, Round, Rules, Spot, Square, Variant};

use crate::{
    components::{
        board::cells::Cells,
        frame::controller::{Controller, Report, Session},
    },
    prelude::*,
    state::{
        board_kind::BoardKind,
        commands::{Command, LargeCommand, Via},
        conventions::Conventions,
        links::query::typed_place,
    },
    text::{
        board::BoardWords,
        cast::Cast,
        lists::in_a_row,
        messages::t,
        play::table,
        words::{Cue, Words},
    },
};

/// In CSS pixels. A finger may miss a narrower cell.
const SURE_WIDTH: f64 = 32.0;

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Selected(usize),
    Board(Square),
}

#[derive(Clone, Copy)]
pub struct Aim {
    pub controller: Controller,
    /// As far as it is on the board.
    pub round: Memo<Round<Variant>>,
    pub field: NodeRef<Input>,
    /// It lapses with the position in which it was taken.
    first_step: RwSignal<Option<(Variant, Step)>>,
}

impl Aim {
    pub fn new(controller: Controller, round: impl Fn() -> Round<Variant> + Send + Sync + 'static) -> Self {
        Self {
            controller,
            round: Memo::new(move |_| round()),
            field: NodeRef::new(),
            first_step: RwSignal::new(None),
        }
    }

    pub fn position(self) -> Variant {
        self.round.read().position()
    }

    /// The cell that a second tap would play.
    pub fn selected(self) -> Option<usize> {
        if let Some(Step::Selected(cell)) = self.step() { Some(cell) } else { None }
    }

    pub(super) fn select(self, cell: usize) {
        self.controller.cursor.follow_focus(cell);
        self.take(Step::Selected(cell));
    }

    pub(super) fn deselect(self) {
        self.first_step.set(None);
    }

    fn step(self) -> Option<Step> {
        self.first_step.get().filter(|&(position, _)| position == self.position()).map(|(_, step)| step)
    }

    fn take(self, step: Step) {
        self.first_step.set(Some((self.position(), step)));
        self.controller.announcer.set_notice(None);
    }

    fn digit(self, digit: char) {
        let (Variant::Ultimate(game), Some(square)) = (self.position(), Square::from_digit(digit)) else {
            return;
        };
        if let Some(Step::Board(board)) = self.step() {
            return self.controller.choose(game.index_of(Spot { board, square }), Via::Name);
        }
        let middle = Spot { board: square, square: Square::CENTER };
        self.controller.cursor.move_to(game.index_of(middle));
        match game.check(middle) {
            Ok(()) | Err(IllegalMove::Taken(_)) => {
                self.take(Step::Board(square));
                self.controller.announcer.say(game.part_reading(middle));
            }
            Err(illegal) => self.controller.refuse(table::refusal(game, middle, illegal), Via::Name),
        }
    }

    fn ask_for_typing(self) -> Option<()> {
        let field = self.field.get_untracked()?;
        field.parent_element()?.remove_attribute("hidden").ok()?;
        field.focus().ok()
    }

    /// The focus stays in the field, for the next move.
    fn play_typed(self, session: &impl Session) {
        let (Some(field), position) = (self.field.get_untracked(), self.position()) else { return };
        // Whatever is refused can be typed over.
        field.select();
        let Some(place) = typed_place(position, &field.value()) else {
            let last = format!("{}{}", char::from(b'`' + position.columns() as u8), position.columns());
            let typed = field.value().trim().to_owned();
            let why = if typed.is_empty() {
                t!(big_type_prompt, last)
            } else {
                t!(big_no_such_square, typed, last)
            };
            return self.controller.announcer.notify(&why);
        };
        self.controller.cursor.follow_focus(position.index_of(place));
        session.choose(position.index_of(place), Via::Name);
        if self.position() != position {
            field.set_value("");
        }
    }
}

/// A page's own session, behind an `Aim`.
#[derive(Clone, Copy)]
pub struct Aiming<S>(pub Aim, pub S);

impl<S: Session> Aiming<S> {
    /// Whether a tap on a cell only selects it.
    pub(super) fn takes_two_taps(&self) -> bool {
        let Self(aim, session) = self;
        aim.position().board_kind() == BoardKind::Big
            && aim.position().outcome().is_none()
            // A tap that only goes on may land anywhere.
            && session.report().onward.is_empty()
            && aim.controller.cursor.cell_width() < SURE_WIDTH
    }
}

impl<S: Session> Session for Aiming<S> {
    fn take_over(&self) {
        self.1.take_over();
    }

    fn cells(&self) -> Cells {
        let (round, mut board) = (self.0.round.get(), self.1.cells());
        let position = round.position();
        if let Some(place) =
            round.moves().filter(|&place| position.is_long() && !position.is_choice(place)).last()
        {
            let cell = &mut board.cells[position.index_of(place)];
            let is_telling = [Cells::LOST, Cells::HELD, Cells::PENDING].contains(&cell.look);
            let look = if is_telling { cell.look } else { "last" };
            cell.set_apart(Cue { look, remark: t!(cell_last_move) });
        }
        board
    }

    fn report(&self) -> Report {
        let (position, report) = (self.0.position(), self.1.report());
        let note = match self.0.step() {
            // The opening has to be explained, and the Place button names the move.
            Some(Step::Selected(_)) if position.piece_of(position.turn()) == Piece::Either => return report,
            Some(Step::Selected(cell)) => {
                t!(big_selected, name = position.move_name(position.place_at(cell)))
            }
            Some(Step::Board(_)) => in_a_row([position.note(&Cast::of(position)), t!(nested_square_next)]),
            None => return report,
        };
        Report { note, ..report }
    }

    fn reading(&self) -> String {
        self.1.reading()
    }

    fn choose(&self, cell: usize, via: Via) {
        let Self(aim, session) = self;
        let is_unsure = via == Via::Pointer
            && self.takes_two_taps()
            && session.cells().cells.get(cell).is_some_and(|cell| cell.enabled);
        if is_unsure && aim.selected() != Some(cell) {
            return aim.take(Step::Selected(cell));
        }
        aim.first_step.set(None);
        session.choose(cell, via);
    }

    fn perform(&self, command: Command) {
        let Self(aim, session) = self;
        match command {
            Command::Digit(digit) => aim.digit(digit),
            Command::Large(LargeCommand::TypeMove) => _ = aim.ask_for_typing(),
            Command::Large(LargeCommand::PlayTyped) => aim.play_typed(session),
            Command::Large(LargeCommand::ReadSmallBoard | LargeCommand::ReadRow) => {
                let position = aim.position();
                aim.controller
                    .announcer
                    .read_out(position.part_reading(position.place_at(aim.controller.cursor.index())));
            }
            _ => {
                aim.first_step.set(None);
                session.perform(command);
            }
        }
    }
}
