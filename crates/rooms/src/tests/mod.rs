//! The room alone, the store on both databases, and visitors without sockets.

mod bad_bots;
mod batches;
mod clocks;
mod fuzz;
mod hosting;
mod names;
mod queue;
mod room;
mod seats;
mod simulation;
mod store;
mod strangers;
mod support;
mod tournaments;
mod visitors;
