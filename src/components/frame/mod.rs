//! What surrounds any board: the controller, the status line and the controls.

pub mod announcer;
pub mod cards;
pub mod computer_trouble;
pub mod confetti;
pub mod confirm;
pub mod controller;
pub mod controls;
pub mod counts;
pub mod dialogs;
pub mod faces;
pub mod forms;
pub mod heading;
pub mod icon;
pub mod more;
pub mod share;
pub mod status;
pub mod table_frame;
pub mod thinking;
