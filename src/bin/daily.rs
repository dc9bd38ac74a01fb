//! The wasm of the daily puzzle.

fn main() {
    tictactoe::hydrate_daily();
}
