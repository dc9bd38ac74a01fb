//! The `tictactoe` program. The browser's files are embedded here, so changing them only relinks.

use include_dir::{Dir, include_dir};

/// `build/client.rs` says where they are. The folder is empty in a build without the wasm.
static CLIENT: Dir = include_dir!("$TICTACTOE_CLIENT");

fn main() -> std::process::ExitCode {
    tictactoe::run(&CLIENT)
}
