//! Writes the site to a folder, for any static host.

use std::{fs, path::Path};

use super::catalog::Catalog;

/// Adds to `folder` and replaces the site's own files; it deletes nothing.
pub fn export(catalog: &Catalog, folder: &Path) -> Result<(), String> {
    for (path, file) in &catalog.files {
        let mut target = folder.join(path.trim_start_matches('/'));
        if catalog.routes.contains(path) {
            target.push("index.html");
        }
        fs::create_dir_all(target.parent().unwrap_or(folder))
            .and_then(|()| fs::write(&target, &file.bytes))
            .map_err(|error| format!("cannot write {}: {error}", target.display()))?;
    }
    Ok(())
}
