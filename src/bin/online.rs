//! The wasm of the lobby and its rooms.

fn main() {
    tictactoe::hydrate_online();
}
