//! The wasm of the other games' analyses.

fn main() {
    tictactoe::hydrate_review();
}
