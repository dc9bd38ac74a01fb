//! What a browser keeps of a player, and its backup.

pub mod backup;
pub mod storage;
