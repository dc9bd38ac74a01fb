//! Which of a page's parts are there, which can be pressed, and where the focus belongs.

use crate::state::commands::Command;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Button(Command),
    Lobby,
    Table,
    Board,
    Cards,
    Presence,
    /// The way in, for a guest or another device, and its field for a name.
    Welcome,
    Name,
    /// That field in More.
    Rename,
    Invitation,
    /// The word to someone who watches.
    Seatless,
    /// The word that another device plays too.
    Elsewhere,
    Review,
    NewRoom,
    /// The button that makes a tournament.
    Host,
    /// The field for a tournament's code.
    Code,
    Door,
    Projector,
    /// The field for the number of the device that a player is to move to.
    Move,
    WayIn,
    LiveBoards,
    TimeLeft,
    Place,
    Standings,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    shown: Vec<Part>,
    /// Buttons that keep their place, but would do nothing now.
    idle: Vec<Part>,
    /// It gets the focus when whatever had that goes.
    pub focus: Part,
}

impl Layout {
    pub fn new(focus: impl Into<Part>) -> Self {
        let focus = focus.into();
        Self { shown: vec![focus], idle: Vec::new(), focus }
    }

    pub fn with(self, part: impl Into<Part>) -> Self {
        self.with_if(true, part)
    }

    pub fn with_if(mut self, holds: bool, part: impl Into<Part>) -> Self {
        self.shown.extend(holds.then(|| part.into()));
        self
    }

    pub fn idle_unless(mut self, is_live: bool, part: impl Into<Part>) -> Self {
        self.idle.extend((!is_live).then(|| part.into()));
        self
    }

    pub fn shows(&self, part: impl Into<Part>) -> bool {
        self.shown.contains(&part.into())
    }

    pub fn can_press(&self, part: impl Into<Part>) -> bool {
        let part = part.into();
        self.shows(part) && !self.idle.contains(&part)
    }

    #[cfg(test)]
    pub fn commands(&self) -> Vec<Command> {
        let command = |&part: &Part| if let Part::Button(command) = part { Some(command) } else { None };
        self.shown.iter().filter(|&&part| self.can_press(part)).filter_map(command).collect()
    }
}

impl<C: Into<Command>> From<C> for Part {
    fn from(command: C) -> Self {
        Self::Button(command.into())
    }
}
