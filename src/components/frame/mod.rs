//! What surrounds any board: the controller, the status line and the controls.

pub mod announcer;
pub mod computer_trouble;
pub mod confirm;
pub mod controller;
pub mod controls;
pub mod forms;
pub mod icon;
pub mod look;
pub mod share;
pub mod status;
pub mod table_frame;
pub mod tally;
pub mod thinking;
