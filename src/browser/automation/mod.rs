//! `window.__game`, which lets a script play without looking at pixels.

pub mod classic;
mod common;
pub mod tournament;
pub mod variant;

pub use common::Automated;
