//! Lessons: short runs of tasks on the one puzzle session.

pub mod aim;
pub mod course;
pub mod exercise;
pub mod learned;
pub mod path;
