//! What the server decides about rooms, the queue and tournaments, with no socket and no database.
//!
//! It is apart from `rooms` so that the pages' simulation can play against it without compiling either.

pub mod person;
pub mod queue;
pub mod refusal;
pub mod room;
pub mod secret;
pub mod time;
pub mod tournament;
