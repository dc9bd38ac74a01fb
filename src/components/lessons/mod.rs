//! Lessons: the path of their cards, and what one shows on its table.

mod page;
mod parts;
mod path;

pub use page::Learning;
pub use parts::{Signs, Steps, Tools};
pub use path::Path;
