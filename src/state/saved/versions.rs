//! Reads and writes JSON that has a `version`, upgrading an older one a step at a time.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// One version of a stored format. Its number follows from its predecessor's, so a format cannot
/// change without an upgrade step.
pub trait Versioned: DeserializeOwned {
    type Previous: Versioned;

    const VERSION: u32 = Self::Previous::VERSION + 1;

    fn upgrade(previous: Self::Previous) -> Self;
}

/// What comes before a format's first version.
#[derive(Deserialize)]
pub enum Nothing {}

impl Nothing {
    pub fn into_any<T>(self) -> T {
        match self {}
    }
}

impl Versioned for Nothing {
    type Previous = Self;

    const VERSION: u32 = 0;

    fn upgrade(previous: Self) -> Self {
        previous
    }
}

/// The first version of a format whose second only added to what it can read.
#[derive(Deserialize)]
#[serde(transparent)]
pub struct First<T>(pub T);

impl<T> First<T> {
    pub fn into_inner(self) -> T {
        self.0
    }
}

impl<T: DeserializeOwned> Versioned for First<T> {
    type Previous = Nothing;

    fn upgrade(previous: Nothing) -> Self {
        match previous {}
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    Newer,
}

/// JSON that serde_json can be asked to read as any type: a file's text, or a key of the browser's storage.
pub trait Json {
    fn parse<T: DeserializeOwned>(&self) -> Option<T>;
}

impl Json for str {
    fn parse<T: DeserializeOwned>(&self) -> Option<T> {
        serde_json::from_str(self).ok()
    }
}

/// `data` as it is stored: its own fields after a `version`.
pub fn stamped<T: Versioned + Serialize>(data: &T) -> impl Serialize {
    #[derive(Serialize)]
    struct Stamped<'a, T> {
        version: u32,
        #[serde(flatten)]
        data: &'a T,
    }
    Stamped { version: T::VERSION, data }
}

pub fn write<T: Versioned + Serialize>(data: &T) -> String {
    serde_json::to_string(&stamped(data)).unwrap_or_default()
}

pub fn read<T: Versioned>(json: &(impl Json + ?Sized)) -> Result<T, Unreadable> {
    #[derive(Deserialize)]
    struct Stamp {
        version: u32,
    }
    match json.parse() {
        Some(Stamp { version }) if version > T::VERSION => Err(Unreadable::Newer),
        Some(Stamp { version }) => upgraded(version, json).ok_or(Unreadable::Damaged),
        None => Err(Unreadable::Damaged),
    }
}

fn upgraded<T: Versioned>(version: u32, json: &(impl Json + ?Sized)) -> Option<T> {
    match T::VERSION {
        0 => None,
        current if version == current => json.parse(),
        _ => upgraded(version, json).map(T::upgrade),
    }
}
