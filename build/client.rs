//! Finds the browser's files for the server to embed.
//!
//! `scripts/build` makes them first, and names their folder in `TICTACTOE_CLIENT`. Any other release
//! build, such as `cargo install`, makes them here with the same script. Tests and lints go without.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

/// How the script says that this machine lacks a tool, and how a shell says that it lacks a command.
const LACKS_A_TOOL: [i32; 2] = [3, 127];

pub fn folder(out: &Path) -> PathBuf {
    println!("cargo::rerun-if-env-changed=TICTACTOE_CLIENT");
    env::var_os("TICTACTOE_CLIENT").map_or_else(|| own_folder(out), PathBuf::from)
}

fn own_folder(out: &Path) -> PathBuf {
    let folder = out.join("client");
    _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).expect("OUT_DIR can be written to");
    if env::var("PROFILE").as_deref() == Ok("release") && env::var_os("CARGO_FEATURE_SSR").is_some() {
        build_client(&folder, &out.join("work"));
    }
    folder
}

fn build_client(folder: &Path, work: &Path) {
    for source in ["Cargo.lock", "client", "crates", "locales", "scripts", "src", "style"] {
        println!("cargo::rerun-if-changed={source}");
    }
    println!("cargo::rerun-if-env-changed=PATH");
    let mut script = Command::new("bash");
    script.arg("scripts/lib/client.sh").arg(folder).stdout(std::io::stderr());
    script.env("TICTACTOE_TARGET", env::var_os("TICTACTOE_TARGET").unwrap_or(work.into()));
    // These describe this build, and would mislead the one for the browser.
    let ours = ["CARGO_FEATURE_", "CARGO_CFG_", "CARGO_ENCODED_RUSTFLAGS", "RUSTC", "RUSTDOC"];
    for (name, _) in env::vars_os() {
        if ours.iter().any(|prefix| name.to_string_lossy().starts_with(prefix)) {
            script.env_remove(name);
        }
    }
    match script.status() {
        Ok(status) if status.success() => {}
        Ok(status) if !status.code().is_some_and(|code| LACKS_A_TOOL.contains(&code)) => {
            panic!("scripts/lib/client.sh failed: {status}")
        }
        _ => println!(
            "cargo::warning=Building without the wasm, so with no score, sound or offline use. \
             The whole game needs bash, Node.js 20.19 or later, and Rust's wasm32-unknown-unknown target."
        ),
    }
}
