//! The wasm that reads and writes games for other programs.

fn main() {
    tictactoe::hydrate_records();
}
