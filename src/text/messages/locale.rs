//! One language's messages, parsed.

use std::collections::BTreeSet;

use fluent_bundle::{
    FluentArgs, FluentResource, FluentValue,
    concurrent::FluentBundle,
    types::{FluentNumber, FluentNumberOptions},
};
use fluent_syntax::ast::Pattern;

use super::argument::Arg;
use crate::files::File;

pub struct Locale {
    bundle: FluentBundle<FluentResource>,
    /// The messages that it has from English.
    borrowed: BTreeSet<&'static str>,
}

fn resources<'a>(files: impl IntoIterator<Item = &'a File>) -> impl Iterator<Item = FluentResource> {
    let parse = |(_, text): &File| {
        FluentResource::try_new(String::from_utf8_lossy(text).into()).unwrap_or_else(|(rest, _)| rest)
    };
    files.into_iter().filter(|(path, _)| path.ends_with(".ftl")).map(parse)
}

impl Locale {
    pub fn new<'a>(code: &str, files: impl IntoIterator<Item = &'a File>) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![code.parse().unwrap_or_default()]);
        // Only names need it, and `isolated` marks those.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => number.options.currency.clone(),
            _ => None,
        }));
        resources(files).for_each(|resource| bundle.add_resource_overriding(resource));
        Self { bundle, borrowed: BTreeSet::new() }
    }

    /// Takes any of `ids` that it lacks from `english`, so that its own messages can refer to them.
    pub fn completed(mut self, ids: impl Iterator<Item = &'static str>, english: &[File]) -> Self {
        self.borrowed = ids.filter(|id| !self.bundle.has_message(id)).collect();
        if !self.borrowed.is_empty() {
            // Fluent reports each message that is there already, and keeps it.
            resources(english).for_each(|resource| _ = self.bundle.add_resource(resource));
        }
        self
    }

    pub fn lacks(&self, id: &str) -> bool {
        self.borrowed.contains(id)
    }

    pub fn pattern(&self, id: &str) -> Option<&Pattern<&str>> {
        self.bundle.get_message(id)?.value()
    }

    /// Arabic plurals go by the last two digits, which Fluent's rules leave out. So past 100 it chooses
    /// by a stand-in of the same form, and the formatter writes the true number, from a field that we have no other use for.
    fn number(&self, number: u32) -> FluentNumber {
        let stand_in = match number % 100 {
            _ if number < 100 || self.bundle.locales[0].language.as_str() != "ar" => return number.into(),
            0..=2 => 100,
            3..=10 => 10,
            _ => 99,
        };
        FluentNumber::new(
            stand_in.into(),
            FluentNumberOptions { currency: Some(number.to_string()), ..Default::default() },
        )
    }

    pub fn format(&self, id: &str, names: &[&str], args: &[Arg<'_>]) -> String {
        let mut named = FluentArgs::with_capacity(args.len());
        for (&name, &arg) in names.iter().zip(args) {
            match arg {
                Arg::Text(text) => named.set(name, text),
                Arg::Number(number) => named.set(name, self.number(number)),
            }
        }
        let format =
            |pattern| self.bundle.format_pattern(pattern, Some(&named), &mut Vec::new()).into_owned();
        self.pattern(id).map_or_else(|| id.into(), format)
    }
}
