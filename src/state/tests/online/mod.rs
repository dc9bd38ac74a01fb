//! The pages with rooms, joined to the real referee by a network that a test controls.

mod asides;
mod room_view;
mod rooms;
mod server;
mod simulation;
mod tournaments;
mod world;
