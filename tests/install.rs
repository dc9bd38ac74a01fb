//! What `cargo install` does on a machine with Rust alone. `without-wasm.spec.js` plays the program that this leaves.

#![cfg(unix)]

#[path = "../build/client_script.rs"]
mod client_script;

use std::{env, fs, os::unix::fs::PermissionsExt, process::Stdio};

use tempfile::TempDir;

#[test]
fn without_node_the_build_goes_on_with_a_warning_and_no_files() {
    let [tools, folder, work] = [(); 3].map(|()| TempDir::new().unwrap());
    // A `node` that fails stands for none.
    let node = tools.path().join("node");
    fs::write(&node, "#!/bin/sh\nexit 1\n").unwrap();
    fs::set_permissions(node, PermissionsExt::from_mode(0o755)).unwrap();
    let mut script = client_script::command(folder.path(), work.path());
    script.env("PATH", format!("{}:{}", tools.path().display(), env::var("PATH").unwrap()));
    // Its advice to install Node.js would pass for that of the tests.
    script.stderr(Stdio::null());

    assert!(client_script::run(script).is_err_and(|warning| warning.contains("Node.js 20.19 or later")));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}
