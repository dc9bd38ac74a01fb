//! `bindgen WASM FOLDER` writes a module's glue. It is the one step of the wasm-bindgen program that
//! the build needs: it compiles in half the time, and the lock file keeps it in step with the wasm.
//! With `--small`, it also takes out what a player's browser has no use for.

mod names;
mod panics;

use std::{fs, path::Path};

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let (wasm, folder, is_small) = match &arguments[..] {
        [wasm, folder] => (wasm, folder, false),
        [wasm, folder, flag] if flag == "--small" => (wasm, folder, true),
        _ => bail!("usage: bindgen WASM FOLDER [--small]"),
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).web(true)?.omit_default_module_path(false).demangle(false);
    let mut output = bindgen.generate_output()?;
    if !is_small {
        return output.emit(folder);
    }
    names::demangle_functions(output.wasm_mut());
    panics::drop_messages(output.wasm_mut())?;
    let glue = output.js().to_owned();
    let glue = names::shorten(output.wasm_mut(), &glue);
    output.emit(folder)?;
    Ok(fs::write(Path::new(folder).join(format!("{}.js", bindgen.stem()?)), glue)?)
}
