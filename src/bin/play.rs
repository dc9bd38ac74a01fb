//! The Play page's wasm.

fn main() {
    tictactoe::hydrate_play();
}
