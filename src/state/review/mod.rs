//! Analysis of any position, and the review of a round.

pub mod analysis;
pub mod mistakes;
pub mod turning_point;
