//! What a browser keeps of a player, and its backup.

pub mod backup;
pub mod counts;
pub mod formats;
pub mod home;
pub mod ledger;
pub mod merge;
pub mod player_data;
pub mod restores;
pub mod runs;
pub mod settings;
pub mod shelf;
pub mod stored_round;
pub mod versions;
