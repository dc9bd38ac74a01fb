//! Writes the site to a folder, for any static host, without harming what else is there.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs, io,
    path::{Path, PathBuf},
};

use axum::body::Bytes;

use super::{
    catalog::Catalog,
    provenance::{self, Provenance},
};

/// By path within the folder.
type Files = BTreeMap<PathBuf, Bytes>;

/// Adds to `folder` and replaces an earlier export's files; with `force`, anything but a folder.
pub fn export(catalog: &Catalog, folder: &Path, force: bool) -> Result<(), String> {
    let mut files: Files = (catalog.paths())
        .filter_map(|path| {
            let name = Path::new(path.trim_start_matches('/'));
            let is_page = catalog.routes.contains(path);
            Some((if is_page { name.join("index.html") } else { name.into() }, catalog.file(path)?.bytes()))
        })
        .collect();
    let provenance = Provenance::of(folder);
    let record = provenance.record(files.values().map(|bytes| &**bytes));
    files.insert(provenance::RECORD.into(), record.into());

    let obstacles: BTreeSet<_> =
        files.iter().filter_map(|(name, bytes)| obstacle(folder, name, bytes, &provenance)).collect();
    if let Some(kept) = obstacles.iter().find(|path| path.is_dir() && !path.is_symlink()) {
        return Err(format!("cannot export: {} is a folder, where a file must go", kept.display()));
    }
    if !force && !obstacles.is_empty() {
        return Err(refusal(&obstacles));
    }
    for path in &obstacles {
        fs::remove_file(path).map_err(|error| format!("cannot replace {}: {error}", path.display()))?;
    }
    files.iter().try_for_each(|(name, bytes)| {
        let path = folder.join(name);
        write(&path, bytes).map_err(|error| format!("cannot write {}: {error}", path.display()))
    })
}

/// What writing `name` would destroy or follow: someone else's file, or a link on the way to it.
fn obstacle(folder: &Path, name: &Path, new: &[u8], provenance: &Provenance) -> Option<PathBuf> {
    let (mut path, target) = (folder.to_owned(), folder.join(name));
    for part in name {
        path.push(part);
        let found = path.symlink_metadata().ok()?;
        let is_ours = |old: Vec<u8>| old == new || provenance.was_exported(name, &old);
        let is_harmless = if path == target {
            found.is_file() && fs::read(&path).is_ok_and(is_ours)
        } else {
            found.is_dir()
        };
        if !is_harmless {
            return Some(path);
        }
    }
    None
}

fn refusal(obstacles: &BTreeSet<PathBuf>) -> String {
    let entry = |path: &PathBuf| {
        format!("  {}{}\n", path.display(), if path.is_symlink() { " (a symbolic link)" } else { "" })
    };
    format!(
        "cannot export: it would replace these, which are not from an export:\n{}\
         Nothing was written. Choose another folder, or add --force to replace them.",
        obstacles.iter().map(entry).collect::<String>()
    )
}

fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    // Writing in place would also change a hard link's other names, such as a backup's.
    if path.exists() {
        fs::remove_file(path)?;
    }
    fs::write(path, bytes)
}
