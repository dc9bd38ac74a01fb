//! Writes the messages that a wasm uses, for its pages to carry. `compact.rs` reads them.

use std::collections::BTreeSet;

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey};

use super::{ids::ALL, key, language, locale::Locale};

/// The indexes of those that it names.
pub fn used_by(wasm: &[u8]) -> BTreeSet<usize> {
    key::indexes_in(wasm).collect()
}

/// One a line, in their order. The line of one that is not `used` is empty.
pub fn lines(used: impl Fn(usize) -> bool) -> String {
    let all = language::current()
        .compacted
        .get_or_init(|| ALL.iter().map(|&(id, names)| compact(id, names)).collect());
    all.iter()
        .enumerate()
        .map(|(index, line)| if used(index) { line } else { "" })
        .collect::<Vec<_>>()
        .join("\n")
}

/// `names` are those of its arguments, in order. Another message that it refers to is written out.
pub fn compact(id: &str, names: &[&str]) -> String {
    language::current().message(id, ALL.iter().map(|&(id, _)| id), |locale| spelled_out(locale, id, names))
}

fn spelled_out(locale: &Locale, id: &str, names: &[&str]) -> String {
    locale.pattern(id).map(|pattern| written(locale, pattern, names)).unwrap_or_default()
}

fn written(locale: &Locale, pattern: &Pattern<&str>, names: &[&str]) -> String {
    let slot = |name: &str| {
        char::from(b'0' + names.iter().position(|other| *other == name).unwrap_or_default() as u8)
    };
    let case = |variant: &Variant<&str>| {
        let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) = variant.key;
        format!("^{}:{}", if variant.default { "" } else { key }, written(locale, &variant.value, names))
    };
    let part = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => value.replace('\n', " "),
        PatternElement::Placeable { expression } => match expression {
            Expression::Inline(InlineExpression::VariableReference { id }) => {
                format!("{{{}}}", slot(id.name))
            }
            Expression::Inline(InlineExpression::MessageReference { id, .. }) => {
                spelled_out(locale, id.name, names)
            }
            Expression::Select { selector: InlineExpression::VariableReference { id }, variants } => {
                let (default, others): (Vec<_>, Vec<_>) =
                    variants.iter().partition(|variant| variant.default);
                format!(
                    "{{{}{}}}",
                    slot(id.name),
                    others.into_iter().chain(default).map(case).collect::<String>()
                )
            }
            // The build refuses these.
            _ => String::new(),
        },
    };
    pattern.elements.iter().map(part).collect()
}
