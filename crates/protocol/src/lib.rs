//! What a browser and the server say to each other about rooms. `docs/protocol.md` describes it.

mod asides;
mod code;
mod ids;
mod person;
mod replies;
mod requests;
pub mod tournament;
mod view;

use std::ops::RangeInclusive;

pub use asides::{Aside, Proposal, Proposed, REACTION_SECONDS, Reacted, Reaction};
pub use code::{Code, TournamentCode};
pub use person::{FACES, LONGEST_NAME, NUMBERS, Person};
pub use replies::{Crowd, Reason, Refusal, Reply};
pub use requests::{Request, Wish};
pub use view::{Ending, Kind, Players, Tally, View};

/// It rises only with a change that an older client could not ignore.
pub const VERSION: u32 = 1;
/// Below the site's base.
pub const SOCKET_PATH: &str = "/online/socket";
/// How many days a room that was made for a link lasts after its last change.
pub const LIFETIME_DAYS: u32 = 30;
/// How many rooms one `look` may ask about.
pub const MOST_LOOKED_AT: usize = 100;
/// The seconds that a clock may give each move.
pub const CLOCKS: RangeInclusive<u32> = 5..=600;
/// Between strangers, and in a tournament unless its host chooses another.
pub const USUAL_CLOCK: u32 = 30;
/// How long the key for another device is good for.
pub const KEY_MINUTES: u32 = 10;
