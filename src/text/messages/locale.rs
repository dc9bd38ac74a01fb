//! A language's messages and articles, on the server.

use std::{collections::BTreeMap, fs, io, path::Path, sync::OnceLock};

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};
use fluent_syntax::ast::Pattern;
use include_dir::{Dir, include_dir};

use super::argument::Arg;

static ENGLISH: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales/en");
static CURRENT: OnceLock<Locale> = OnceLock::new();

pub struct Locale {
    bundle: FluentBundle<FluentResource>,
    /// By path within the locale, without `.md`.
    articles: BTreeMap<String, String>,
    compacted: OnceLock<Vec<String>>,
}

pub fn current() -> &'static Locale {
    CURRENT.get_or_init(|| Locale::new(english_files().map(|(path, text)| (path, text.into())).collect()))
}

/// Takes English's files from `folder` instead, before any message is used.
pub fn use_folder(folder: &Path) -> io::Result<()> {
    let files = english_files().map(|(path, _)| Ok((path, fs::read_to_string(folder.join(path))?)));
    _ = CURRENT.set(Locale::new(files.collect::<io::Result<_>>()?));
    Ok(())
}

fn english_files() -> impl Iterator<Item = (&'static Path, &'static str)> {
    let files = ENGLISH.files().chain(ENGLISH.dirs().flat_map(Dir::files));
    files.filter_map(|file| Some((file.path(), file.contents_utf8()?)))
}

impl Locale {
    fn new(files: Vec<(&Path, String)>) -> Self {
        let mut locale = Self {
            bundle: FluentBundle::new_concurrent(vec!["en".parse().unwrap_or_default()]),
            articles: BTreeMap::new(),
            compacted: OnceLock::new(),
        };
        // Only names need it, and `isolated` marks those.
        locale.bundle.set_use_isolating(false);
        for (path, text) in files {
            match path.to_string_lossy().replace('\\', "/").strip_suffix(".md") {
                Some(name) => _ = locale.articles.insert(name.into(), text),
                None => locale
                    .bundle
                    .add_resource_overriding(FluentResource::try_new(text).unwrap_or_else(|(rest, _)| rest)),
            }
        }
        locale
    }

    /// In Markdown.
    pub fn article(&self, name: &str) -> &str {
        self.articles
            .get(name)
            .unwrap_or_else(|| panic!("there is no {name}.md, and the tests render every page"))
    }

    /// Every message as a page carries it, from `compact` the first time.
    pub fn compacted(&self, compact: impl FnOnce() -> Vec<String>) -> &[String] {
        self.compacted.get_or_init(compact)
    }

    pub fn pattern(&self, id: &str) -> Option<&Pattern<&str>> {
        self.bundle.get_message(id)?.value()
    }

    pub fn format(&self, id: &str, names: &[&str], args: &[Arg<'_>]) -> String {
        let mut named = FluentArgs::with_capacity(args.len());
        for (&name, &arg) in names.iter().zip(args) {
            match arg {
                Arg::Text(text) => named.set(name, text),
                Arg::Number(number) => named.set(name, number),
            }
        }
        let format =
            |pattern| self.bundle.format_pattern(pattern, Some(&named), &mut Vec::new()).into_owned();
        self.pattern(id).map_or_else(|| id.into(), format)
    }
}
