//! The wasm of the History page.

fn main() {
    tictactoe::hydrate_history();
}
