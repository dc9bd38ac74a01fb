//! Analysis of any position, and the review of a round.

pub mod analysis;
pub mod deeper;
pub mod findings;
pub mod judgement;
pub mod retry;
pub mod round_review;
pub mod variations;
