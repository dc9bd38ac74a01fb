//! Takes the hashes out of a module's names, as no compression can shrink those. It saves 3,400 bytes, 2.3% of Play.

use std::collections::BTreeMap;

use rustc_demangle::demangle;
use walrus::Module;

const GENERATED: [&str; 4] = ["__wbg_", "__wbindgen_", "_ZN", "_R"];

/// So that one can be found by its name, and those that are alike sort together.
pub fn demangle_functions(module: &mut Module) {
    for name in module.funcs.iter_mut().filter_map(|function| function.name.as_mut()) {
        *name = format!("{:#}", demangle(name));
    }
}

/// Those that it shares with its `glue`. Gives the glue to match.
pub fn shorten(module: &mut Module, glue: &str) -> String {
    let glue = shorten_paths(module, glue.into());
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

/// The paths of the scripts that it imports from, which the glue has as the keys of an object.
fn shorten_paths(module: &mut Module, mut glue: String) -> String {
    let mut short_paths = BTreeMap::new();
    for import in module.imports.iter_mut() {
        let next = short_paths.len().to_string();
        import.module = short_paths.entry(import.module.clone()).or_insert(next).clone();
    }
    for (path, short) in short_paths {
        glue = glue.replace(&format!("\"{path}\":"), &format!("\"{short}\":"));
    }
    glue
}
