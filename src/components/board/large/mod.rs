//! What the large boards add to any table: ways to aim at a cell, and guides to read it by.

mod aiming;
mod controls;
mod frame;
mod guides;
mod placing;
mod sending;
mod stones;

pub use aiming::Aim;
pub use controls::{LargeTools, TermsChoice, TermsSelect, terms_label, terms_name};
pub use frame::LargeFrame;
#[cfg(feature = "ssr")]
pub use guides::{Guides, Pointing};
pub use sending::{SendingRule, sending_arrow};
