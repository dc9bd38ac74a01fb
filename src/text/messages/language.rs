//! The languages, one for each folder of `locales/`, and which of them the server is writing in.
//!
//! None is parsed until a page needs it, so starting costs the same however many there are.

use std::{cell::Cell, collections::BTreeMap, fs, io, path::Path, sync::OnceLock};

use super::{argument::IN_ENGLISH, locale::Locale};
use crate::files::{self, File};

const ENGLISH: &str = "en";
/// What other languages' pages know of one.
const CARD: &str = "language.ftl";

static LANGUAGES: OnceLock<Vec<Language>> = OnceLock::new();

thread_local! {
    static CURRENT: Cell<Option<&'static Language>> = const { Cell::new(None) };
}

pub struct Language {
    pub code: &'static str,
    /// What its pages' paths begin with: `/es`, or nothing for English.
    pub prefix: String,
    files: Vec<File>,
    whole: OnceLock<Locale>,
    card: OnceLock<Locale>,
    /// Every message as a page carries it.
    pub(super) compacted: OnceLock<Vec<String>>,
}

/// English first.
pub fn all() -> &'static [Language] {
    LANGUAGES.get_or_init(built_in)
}

pub fn english() -> &'static Language {
    &all()[0]
}

/// English, unless a page in another is being written.
pub fn current() -> &'static Language {
    CURRENT.get().unwrap_or_else(english)
}

/// The language that a path below the site's base is in, and the rest of the path.
pub fn split(path: &str) -> (&'static Language, &str) {
    let own = |language: &'static Language| {
        Some((language, path.strip_prefix(&language.prefix).filter(|rest| rest.starts_with('/'))?))
    };
    all()[1..].iter().find_map(own).unwrap_or((english(), path))
}

/// Takes English's files from `folder` instead, before any message is used.
pub fn use_folder(folder: &Path) -> io::Result<()> {
    let mut languages = built_in();
    for (path, text) in &mut languages[0].files {
        *text = fs::read(folder.join(*path))?.leak();
    }
    _ = LANGUAGES.set(languages);
    Ok(())
}

fn built_in() -> Vec<Language> {
    let mut folders = BTreeMap::<_, Vec<File>>::new();
    for &(path, text) in files::built_in!("$CARGO_MANIFEST_DIR/locales") {
        if let Some((code, path)) = path.split_once('/') {
            folders.entry(code).or_default().push((path, text));
        }
    }
    let mut languages: Vec<_> = folders.into_iter().map(|(code, files)| Language::new(code, files)).collect();
    languages.sort_by_key(|language| (language.code != ENGLISH, language.code));
    languages
}

impl Language {
    pub fn new(code: &'static str, files: Vec<File>) -> Self {
        let prefix = if code == ENGLISH { String::new() } else { format!("/{code}") };
        Self {
            code,
            prefix,
            files,
            whole: OnceLock::new(),
            card: OnceLock::new(),
            compacted: OnceLock::new(),
        }
    }

    /// Every message that `write` asks for is in this language.
    pub fn write<T>(&'static self, write: impl FnOnce() -> T) -> T {
        /// Also after a panic, as the thread goes on to other pages.
        struct Restore(Option<&'static Language>);
        impl Drop for Restore {
            fn drop(&mut self) {
                CURRENT.set(self.0);
            }
        }
        let _restore = Restore(CURRENT.replace(Some(self)));
        write()
    }

    /// What `say` makes of the message `id`, from the locale that has it. English that stands in is marked.
    pub(super) fn message(
        &self,
        id: &str,
        ids: impl Iterator<Item = &'static str>,
        say: impl Fn(&Locale) -> String,
    ) -> String {
        let card = self
            .card
            .get_or_init(|| Locale::new(self.code, self.files.iter().filter(|(path, _)| *path == CARD)));
        if card.pattern(id).is_some() {
            return say(card);
        }
        match self.whole.get_or_init(|| Locale::new(self.code, &self.files).completed(ids, &english().files))
        {
            own if own.lacks(id) => {
                in_english(&say(english().whole.get_or_init(|| Locale::new(ENGLISH, &english().files))))
            }
            own => say(own),
        }
    }

    /// In Markdown. `None` if it has no such file.
    pub fn article(&self, name: &str) -> Option<&'static str> {
        let (_, text) = self.files.iter().find(|(path, _)| path.strip_suffix(".md") == Some(name))?;
        str::from_utf8(text).ok()
    }
}

pub fn in_english(text: &str) -> String {
    format!("{}{text}{}", IN_ENGLISH[0], IN_ENGLISH[1])
}
