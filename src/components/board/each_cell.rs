//! A signal for each cell of a board.

use crate::{
    components::effect::{derived, effect},
    prelude::*,
};

/// Splits `texts` up, so that a move wakes only the cells that it changed, and not all 225.
pub fn each_cell(texts: impl Fn() -> Vec<String> + 'static) -> Vec<Signal<String>> {
    fn split(texts: Box<dyn Fn() -> Vec<String>>) -> Vec<Signal<String>> {
        let signals: Vec<_> = untrack(&texts).into_iter().map(RwSignal::new).collect();
        let readers = signals.iter().map(|&signal| derived(move || signal.get())).collect();
        effect(move || {
            for (signal, text) in signals.iter().zip(texts()) {
                if *signal.read_untracked() != text {
                    signal.set(text);
                }
            }
        });
        readers
    }
    split(Box::new(texts))
}
