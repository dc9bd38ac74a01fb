//! What a browser keeps of a player, and its backup.

pub mod backup;
pub mod formats;
pub mod merge;
pub mod player_data;
pub mod restores;
pub mod settings;
pub mod stored_round;
pub mod versions;
