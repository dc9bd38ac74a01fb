//! The messages of `locales/`. The server formats them with Fluent, and the wasm from what its page carries.

pub mod argument;
#[cfg(any(test, target_arch = "wasm32"))]
mod compact;
#[cfg(not(target_arch = "wasm32"))]
pub mod for_page;
#[cfg(target_arch = "wasm32")]
mod in_browser;
mod key;
#[cfg(not(target_arch = "wasm32"))]
pub mod language;
#[cfg(not(target_arch = "wasm32"))]
mod locale;
#[cfg(test)]
mod tests;

/// The element that holds a page's messages.
pub const DATA_ID: &str = "messages";

/// From `build/messages.rs`.
#[allow(non_camel_case_types)]
#[cfg_attr(target_arch = "wasm32", allow(dead_code))]
pub mod ids {
    use super::argument::{Arg, PlaceArgs};
    #[cfg(target_arch = "wasm32")]
    use super::in_browser::format;

    #[cfg(not(target_arch = "wasm32"))]
    fn format(key: &str, args: &[Arg<'_>]) -> String {
        let (id, names) = ALL[super::key::index(key.as_bytes())];
        super::language::current()
            .message(id, ALL.iter().map(|&(id, _)| id), |locale| locale.format(id, names, args))
    }

    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

/// `t!(play_tally, x, o, draws = 3)` is the message `play-tally` with those arguments.
macro_rules! t {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::text::messages::ids::$id {
            $($name: $crate::text::messages::argument::Argument::argument(&$crate::text::messages::t!(@value $name $($value)?))),*
        }
        .text()
    };
}
pub(crate) use t;
