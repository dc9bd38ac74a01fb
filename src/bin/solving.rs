//! The wasm of the daily puzzle, and of each game's endless ones.

fn main() {
    tictactoe::hydrate_solving();
}
