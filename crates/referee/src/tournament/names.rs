//! The names in a tournament, which its host can take away and put back.

use protocol::{Person, tournament::Role};

use super::state::Tournament;
use crate::{person::likeness, refusal::Refused};

impl Tournament {
    pub(super) fn rename(&mut self, id: usize, name: Option<String>) -> Result<(), Refused> {
        let entrant = &self.state.entrants[id];
        if entrant.person.name == name {
            return Ok(());
        } else if !self.state.settings.typed_names {
            return Err(Refused::NoNamesHere);
        } else if entrant.round.is_some() || entrant.is_renamed {
            return Err(Refused::NameFixed);
        }
        self.check_is_free(name.as_deref(), Some(id))?;
        self.state.entrants[id].person.name = name;
        Ok(())
    }

    /// That of one player, or of everybody.
    pub(super) fn replace_names(&mut self, id: Option<usize>) {
        if let Some(id) = id {
            self.state.entrants[id].is_renamed = true;
            return self.set_name_aside(id);
        }
        self.state.is_all_renamed |= std::mem::take(&mut self.state.settings.typed_names);
        (0..self.state.entrants.len()).for_each(|id| self.set_name_aside(id));
    }

    /// Putting back everybody's leaves out those that were replaced one by one.
    pub(super) fn restore_names(&mut self, id: Option<usize>) {
        if let Some(id) = id {
            self.state.entrants[id].is_renamed = false;
            return self.put_name_back(id);
        }
        self.state.settings.typed_names |= std::mem::take(&mut self.state.is_all_renamed);
        (0..self.state.entrants.len()).for_each(|id| self.put_name_back(id));
    }

    pub(super) fn set_name_aside(&mut self, id: usize) {
        let entrant = &mut self.state.entrants[id];
        if let Some(name) = entrant.person.name.take() {
            entrant.name_aside = Some(name);
            self.state.renamings += 1;
        }
    }

    /// Unless something else keeps it away, or somebody has taken it since.
    pub(super) fn put_name_back(&mut self, id: usize) {
        let entrant = &self.state.entrants[id];
        let is_allowed =
            self.state.settings.typed_names && !entrant.is_renamed && entrant.role != Role::Removed;
        if is_allowed
            && entrant.name_aside.is_some()
            && self.check_is_free(entrant.name_aside.as_deref(), Some(id)).is_ok()
        {
            let entrant = &mut self.state.entrants[id];
            entrant.person.name = entrant.name_aside.take();
        }
    }

    pub(super) fn check_is_free(&self, name: Option<&str>, own: Option<usize>) -> Result<(), Refused> {
        let Some(wanted) = name.map(likeness) else { return Ok(()) };
        let shown = |person: &Person| person.name.as_deref().map_or_else(|| in_english(person), likeness);
        let is_taken = self.players().any(|(id, other)| Some(id) != own && shown(&other.person) == wanted);
        if is_taken { Err(Refused::NameTaken) } else { Ok(()) }
    }
}

/// The likeness of a generated name.
pub(super) fn in_english(Person { face, number, .. }: &Person) -> String {
    format!("{face} {number}")
}
