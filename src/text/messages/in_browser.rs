//! Formats the messages that the page carries. The wasm holds their keys, and no language.

use js_sys::{Array, Error, Intl::PluralRules, Object};
use leptos::prelude::document;
use wasm_bindgen::prelude::wasm_bindgen;

use super::{DATA_ID, argument::Arg, compact, key};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = reportError)]
    fn report_error(error: Error);
}

thread_local! {
    static PATTERNS: Vec<String> = {
        let data = document().get_element_by_id(DATA_ID).and_then(|data| data.text_content()).unwrap_or_default();
        data.split('\n').map(String::from).collect()
    };
    static PLURALS: PluralRules = {
        let language = document().document_element().and_then(|page| page.get_attribute("lang")).unwrap_or_default();
        PluralRules::new(&Array::of1(&language.into()), &Object::new())
    };
}

// Inlined, its callers could fold their keys into numbers, and the server would not find them.
#[inline(never)]
pub fn format(key: &'static str, args: &[Arg<'_>]) -> String {
    let plural = |count: u32| PLURALS.with(|rules| rules.select(count.into()).into());
    let index = key::index(std::hint::black_box(key).as_bytes());
    PATTERNS.with(|patterns| match patterns.get(index).filter(|pattern| !pattern.is_empty()) {
        Some(pattern) => compact::format(pattern, args, plural),
        None => {
            // The server's scan of the wasm has missed it. An uncaught error fails any browser test.
            report_error(Error::new(&format!("This page lacks message {index}")));
            String::new()
        }
    })
}
