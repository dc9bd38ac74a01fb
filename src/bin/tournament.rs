//! The wasm of a tournament.

fn main() {
    tictactoe::hydrate_tournament();
}
