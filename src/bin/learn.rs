//! The wasm of Analysis and Puzzles, which the Play page never downloads.

fn main() {
    tictactoe::hydrate_learn();
}
