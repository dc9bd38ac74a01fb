//! The wasm of the ladder under a table.

fn main() {
    tictactoe::hydrate_ladder();
}
