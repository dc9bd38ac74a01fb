//! Runs `scripts/lib/client.sh` from inside another build.

use std::{env, io, path::Path, process::Command};

/// How the script says that this machine lacks a tool, and how a shell says that it lacks a command.
const LACKS_A_TOOL: [i32; 2] = [3, 127];

/// It makes the browser's files in `folder`, and compiles in `work`.
pub fn command(folder: &Path, work: &Path) -> Command {
    let mut script = Command::new("bash");
    script.arg("scripts/lib/client.sh").arg(folder).env("TICTACTOE_TARGET", work).stdout(io::stderr());
    // These describe this build, and would mislead the one for the browser.
    let ours = ["CARGO_FEATURE_", "CARGO_CFG_", "CARGO_ENCODED_RUSTFLAGS", "RUSTC", "RUSTDOC"];
    for (name, _) in env::vars_os() {
        if ours.iter().any(|prefix| name.to_string_lossy().starts_with(prefix)) {
            script.env_remove(name);
        }
    }
    script
}

/// A missing tool gives a warning, and the build goes on without the files. Any other failure ends it.
pub fn run(mut script: Command) -> Result<(), &'static str> {
    match script.status() {
        Ok(status) if status.success() => Ok(()),
        Ok(status) if !status.code().is_some_and(|code| LACKS_A_TOOL.contains(&code)) => {
            panic!("scripts/lib/client.sh failed: {status}")
        }
        _ => Err("Building without the wasm, so with no score, sound or offline use. \
             The whole game needs bash, Node.js 20.19 or later, and Rust's wasm32-unknown-unknown target."),
    }
}
