//! Analysis of any position, and the review of a round.

pub mod advice;
pub mod analysis;
pub mod classic;
pub mod deeper;
pub mod searched;
