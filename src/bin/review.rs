//! The wasm of the other games' analyses, rooms, the daily puzzle and the history.

fn main() {
    tictactoe::hydrate_extras();
}
