//! A change of name, which is sent when there is a connection, and put back if it is refused.

use protocol::{Person, Refusal, Request};

use super::Client;
use crate::state::{
    online::effect::Notice,
    saved::shelf::{Kept, Shelf},
};

impl<S: Shelf> Client<S> {
    pub(super) fn rename(&mut self) {
        self.edit_seat(|seat| seat.owes_name = true);
        if self.is_live() { self.send_name() } else { self.notify(Notice::NameWaits) }
    }

    pub(super) fn send_name(&mut self) {
        if self.owes_name() {
            self.send(Request::Name { name: self.person.get().name });
        }
    }

    /// Takes in what the server calls this player.
    pub fn see_own(&mut self, own: Option<&Person>) {
        self.own = own.cloned();
        let words =
            |person: &Person| person.name.iter().flat_map(|name| name.split_whitespace()).collect::<String>();
        if self.owes_name() && own.map(words) == Some(words(&self.person.get())) {
            self.edit_seat(|seat| seat.owes_name = false);
        }
    }

    pub(super) fn put_name_back(&mut self, refusal: &Refusal) {
        let is_of_a_name = ["blank_name", "long_name", "name_taken", "name_fixed", "no_names_here"]
            .contains(&&*refusal.code);
        if let Some(own) = self.own.clone().filter(|_| is_of_a_name && self.owes_name()) {
            self.person.update(move |person| person.name.clone_from(&own.name));
            self.edit_seat(|seat| seat.owes_name = false);
        }
    }

    fn owes_name(&self) -> bool {
        self.seat().is_some_and(|seat| seat.owes_name)
    }
}
