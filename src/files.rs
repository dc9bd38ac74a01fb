//! Folders of files that last as long as the program: built into it, or read from disk.

use std::{fs, io, path::Path};

use include_dir::{Dir, DirEntry};

/// A path within its folder, with slashes, and its bytes.
pub type File = (&'static str, &'static [u8]);
pub type Files = &'static [File];

/// One of the project's folders. A debug build reads it from disk, so that editing a file needs no compiler.
macro_rules! built_in {
    ($folder:tt) => {{
        #[cfg(not(debug_assertions))]
        let files = {
            static FOLDER: include_dir::Dir = include_dir::include_dir!($folder);
            $crate::files::embedded(&FOLDER)
        };
        #[cfg(debug_assertions)]
        let files =
            $crate::files::read($folder.replace("$CARGO_MANIFEST_DIR", env!("CARGO_MANIFEST_DIR")).as_ref())
                .expect("a debug build runs beside its sources");
        files
    }};
}
pub(crate) use built_in;

pub fn find(files: &[File], wanted: &str) -> Option<&'static [u8]> {
    files.iter().find(|(path, _)| *path == wanted).map(|(_, bytes)| *bytes)
}

pub fn embedded(folder: &'static Dir) -> Files {
    let files_of = |entry: &'static DirEntry| match entry {
        DirEntry::Dir(folder) => embedded(folder).to_vec(),
        DirEntry::File(file) => Vec::from_iter(file.path().to_str().map(|path| (path, file.contents()))),
    };
    folder.entries().iter().flat_map(files_of).collect::<Vec<_>>().leak()
}

/// In order of path, as the embedded ones are.
pub fn read(folder: &Path) -> io::Result<Files> {
    let mut files = Vec::<File>::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let (path, name) = (entry.path(), entry.file_name().to_string_lossy().into_owned());
        if path.is_dir() {
            files.extend(
                read(&path)?.iter().map(|&(inner, bytes)| (&*format!("{name}/{inner}").leak(), bytes)),
            );
        } else {
            files.push((name.leak(), fs::read(path)?.leak()));
        }
    }
    files.sort_by_key(|&(path, _)| path);
    Ok(files.leak())
}
