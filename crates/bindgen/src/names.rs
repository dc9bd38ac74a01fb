//! Shortens the names that a module shares with its glue. Each ends in a hash, which no compression can shrink.

use std::collections::BTreeMap;

use walrus::Module;

const GENERATED: [&str; 3] = ["__wbg_", "__wbindgen_", "wasm_bindgen_"];

/// Gives the `glue` to match.
pub fn shorten(module: &mut Module, glue: &str) -> String {
    let imports = module.imports.iter_mut().map(|import| &mut import.name);
    let names = imports.chain(module.exports.iter_mut().map(|export| &mut export.name));
    let mut short_names = BTreeMap::new();
    for name in names.filter(|name| GENERATED.iter().any(|prefix| name.starts_with(prefix))) {
        let next = format!("_{:x}", short_names.len());
        *name = short_names.entry(name.clone()).or_insert(next).clone();
    }
    let ends_word = |symbol: char| !symbol.is_alphanumeric() && symbol != '_';
    let renamed = |piece: &str| {
        let word = piece.trim_end_matches(ends_word);
        short_names.get(word).map_or(word, String::as_str).to_owned() + &piece[word.len()..]
    };
    glue.split_inclusive(ends_word).map(renamed).collect()
}
