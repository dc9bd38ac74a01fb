//! Finds the browser's files for the server to embed.
//!
//! `scripts/build` makes them first, and names their folder in `TICTACTOE_CLIENT`. Any other release
//! build, such as `cargo install`, makes them here with the same script. Tests and lints go without.

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use crate::client_script;

pub fn folder(out: &Path, must_make: bool) -> PathBuf {
    println!("cargo::rerun-if-env-changed=TICTACTOE_CLIENT");
    env::var_os("TICTACTOE_CLIENT").map_or_else(|| own_folder(out, must_make), PathBuf::from)
}

fn own_folder(out: &Path, must_make: bool) -> PathBuf {
    let folder = out.join("client");
    _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).expect("OUT_DIR can be written to");
    if must_make {
        for source in ["Cargo.lock", "client", "crates", "locales", "scripts", "src", "style"] {
            println!("cargo::rerun-if-changed={source}");
        }
        println!("cargo::rerun-if-env-changed=PATH");
        let work = env::var_os("TICTACTOE_TARGET").map_or(out.join("work"), PathBuf::from);
        if let Err(warning) = client_script::run(client_script::command(&folder, &work)) {
            println!("cargo::warning={warning}");
        }
    }
    folder
}
