//! `Html`, the only thing that `inner_html` takes. Text can become one only by being escaped.

use std::ops::{Add, AddAssign};

use leptos::{
    attr::Attribute,
    html::{HtmlElement, InnerHtml, InnerHtmlValue, inner_html},
    prelude::{AddAnyAttr, IntoAttributeValue, RenderHtml, Signal},
};

use super::effect::derived;
use crate::text::messages::argument::{IN_ENGLISH, ISOLATES};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Html(String);

/// Like `format!`, but each argument is escaped unless it is `Html`. Attributes need double quotes.
macro_rules! markup {
    ($template:literal $(, $piece:expr)* $(,)?) => {
        // `concat!` keeps the template from capturing a variable, which would not be escaped.
        $crate::components::html::Html::trusted(
            format!(concat!($template) $(, $crate::components::html::Piece::written(&$piece))*)
        )
    };
}
pub(crate) use markup;

/// Words for a reader: escaped, with people's names isolated, and any untranslated English marked.
pub fn html(text: String) -> Html {
    let mut html = String::new();
    for symbol in text.written().chars() {
        match ISOLATES.iter().chain(&IN_ENGLISH).position(|&mark| mark == symbol) {
            Some(mark) => html += ["<bdi>", "</bdi>", r#"<bdi lang="en">"#, "</bdi>"][mark],
            None => html.push(symbol),
        }
    }
    Html(html)
}

impl Html {
    /// Only for what is part of the program, such as an article or a script.
    pub fn trusted(markup: impl Into<String>) -> Self {
        Self(markup.into())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    #[cfg(feature = "ssr")]
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl AddAssign for Html {
    fn add_assign(&mut self, more: Self) {
        self.0 += &more.0;
    }
}

impl Add for Html {
    type Output = Self;

    fn add(mut self, more: Self) -> Self {
        self += more;
        self
    }
}

impl FromIterator<Html> for Html {
    fn from_iter<I: IntoIterator<Item = Self>>(parts: I) -> Self {
        parts.into_iter().fold(Self::default(), Add::add)
    }
}

/// An argument of `markup!`.
pub trait Piece {
    fn written(&self) -> String;
}

impl Piece for Html {
    fn written(&self) -> String {
        self.0.clone()
    }
}

impl Piece for str {
    fn written(&self) -> String {
        html_escape::encode_double_quoted_attribute(self).into_owned()
    }
}

impl Piece for String {
    fn written(&self) -> String {
        self.as_str().written()
    }
}

impl<P: Piece + ?Sized> Piece for &P {
    fn written(&self) -> String {
        P::written(self)
    }
}

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl Piece for $number {
            fn written(&self) -> String {
                self.to_string()
            }
        }
    )*};
}
numbers!(u32, i32, usize);

pub trait Rendered: RenderHtml {
    fn rendered(self) -> Html {
        Html(self.to_html())
    }
}

impl<V: RenderHtml> Rendered for V {}

/// `Html` that is drawn again when a signal that it read changes.
#[derive(Clone, Copy)]
pub struct LiveHtml(Signal<String>);

pub fn drawn(draw: impl Fn() -> Html + Send + Sync + 'static) -> LiveHtml {
    LiveHtml(derived(move || draw().0))
}

impl From<Html> for LiveHtml {
    fn from(html: Html) -> Self {
        Self(Signal::stored(html.0))
    }
}

pub trait Content {
    type Raw: InnerHtmlValue;

    fn raw(self) -> Self::Raw;
}

impl Content for Html {
    type Raw = String;

    fn raw(self) -> String {
        self.0
    }
}

impl Content for LiveHtml {
    type Raw = Signal<String>;

    fn raw(self) -> Signal<String> {
        self.0
    }
}

// `view!` passes every value through this trait.
impl IntoAttributeValue for Html {
    type Output = Self;

    fn into_attribute_value(self) -> Self {
        self
    }
}

impl IntoAttributeValue for LiveHtml {
    type Output = Self;

    fn into_attribute_value(self) -> Self {
        self
    }
}

/// In the crate's prelude, it takes the place of Leptos's trait of this name, which accepts any string.
pub trait InnerHtmlAttribute: AddAnyAttr + Sized {
    fn inner_html<C: Content>(self, content: C) -> Self::Output<InnerHtml<C::Raw>> {
        self.add_any_attr(inner_html(content.raw()))
    }
}

impl<E, A: Attribute> InnerHtmlAttribute for HtmlElement<E, A, ()> where Self: AddAnyAttr {}

#[cfg(all(test, feature = "ssr"))]
mod tests {
    use std::{fs, path::Path};

    use super::*;

    #[test]
    fn text_stays_text_in_an_element_and_in_an_attribute() {
        let name = r#""><img src=x>&"#;
        let escaped = "&quot;&gt;&lt;img src=x&gt;&amp;";
        let made = markup!(r#"<b title="{}">{} {}</b>"#, name, html(name.into()), 3_u32);
        assert_eq!(made.as_str(), format!(r#"<b title="{escaped}">{escaped} 3</b>"#));
    }

    #[test]
    fn only_the_prelude_brings_in_all_of_leptos() {
        fn importers(path: &Path) -> Vec<String> {
            let Ok(entries) = fs::read_dir(path) else {
                let code = fs::read_to_string(path).unwrap_or_default();
                let is_whole = |import: &str| import.split(';').next().unwrap().contains("prelude::*");
                let name = path.file_name().unwrap().to_string_lossy().into();
                return Vec::from_iter(
                    code.split(concat!("use ", "leptos")).skip(1).any(is_whole).then_some(name),
                );
            };
            entries.flat_map(|entry| importers(&entry.unwrap().path())).collect()
        }
        assert_eq!(importers(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")), ["prelude.rs"]);
    }
}
