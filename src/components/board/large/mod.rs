//! What Ultimate and big boards add to any table: ways to aim at a cell, and guides to read it by.

mod aiming;
mod controls;
mod guides;
mod sending;

pub use aiming::{Aim, Aiming};
pub use controls::{BoardChoice, LargeTools, ShapeSelect, TypedMove};
pub use guides::{AnyGuides, Guides, Pointing};
pub use sending::{SendingRule, sending_arrow};
