//! Imports point one way, between the layers and within them.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use syn::{Item, UseTree};

const LAYERS_FROM_THE_TOP: [&str; 8] =
    ["server", "pages", "islands", "components", "browser", "games", "text", "state"];

type Module = Vec<String>;

/// What each file under `folder` imports, by module path. Tests may import anything.
fn read_imports(folder: &Path, module: &Module, found: &mut BTreeMap<Module, Vec<Module>>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let own = module.iter().cloned().chain((name != "mod").then(|| name.into())).collect();
        if name == "tests" {
            continue;
        } else if path.is_dir() {
            read_imports(&path, &own, found);
            continue;
        }
        let mut imports = Vec::new();
        for item in syn::parse_file(&fs::read_to_string(&path).unwrap()).unwrap().items {
            if let Item::Use(import) = item {
                flatten(&import.tree, own.clone(), &mut imports);
            }
        }
        found.insert(own, imports);
    }
}

fn flatten(tree: &UseTree, mut path: Module, imports: &mut Vec<Module>) {
    match tree {
        UseTree::Path(step) => {
            match step.ident.to_string().as_str() {
                "crate" => path.clear(),
                "super" => drop(path.pop()),
                "self" => {}
                name => path.push(name.into()),
            }
            flatten(&step.tree, path, imports);
        }
        UseTree::Group(group) => group.items.iter().for_each(|tree| flatten(tree, path.clone(), imports)),
        UseTree::Name(syn::UseName { ident }) | UseTree::Rename(syn::UseRename { ident, .. }) => {
            imports.push([path, vec![ident.to_string()]].concat());
        }
        UseTree::Glob(_) => imports.push(path),
    }
}

/// The files that each file imports from.
fn graph() -> BTreeMap<Module, BTreeSet<Module>> {
    let mut imports = BTreeMap::new();
    for layer in LAYERS_FROM_THE_TOP {
        read_imports(&Path::new("src").join(layer), &vec![layer.into()], &mut imports);
    }
    let file_of = |path: &Module| {
        (1..=path.len()).rev().map(|end| path[..end].to_vec()).find(|file| imports.contains_key(file))
    };
    let others =
        |own, paths: &[Module]| paths.iter().filter_map(file_of).filter(|file| file != own).collect();
    imports.iter().map(|(own, paths)| (own.clone(), others(own, paths))).collect()
}

#[test]
fn no_file_imports_from_a_layer_above_its_own() {
    let depth = |module: &Module| LAYERS_FROM_THE_TOP.iter().position(|layer| *layer == module[0]);
    let graph = graph();
    assert!(graph.values().flatten().count() > 100);
    for (file, imported) in &graph {
        assert!(imported.iter().all(|other| depth(other) >= depth(file)), "{file:?} imports {imported:?}");
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut left = graph();
    while let Some((file, _)) =
        left.iter().find(|(_, imported)| imported.iter().all(|other| !left.contains_key(other)))
    {
        left.remove(&file.clone());
    }
    assert_eq!(left, BTreeMap::new());
}
