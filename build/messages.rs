//! Makes a struct of each English message, with a field for each argument, for `t!` to fill in.
//! So a missing id or argument fails the build, and the linter names a message that nothing uses.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt::Write,
    fs,
    path::PathBuf,
};

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement},
    parser,
};

/// `$better-square` and its like are the parts of one argument, `better`, which is a place.
const PLACE_PARTS: [&str; 3] = ["board", "name", "square"];

#[derive(Default)]
struct Messages {
    patterns: BTreeMap<String, Pattern<String>>,
    in_order: Vec<String>,
}

pub fn code(files: impl Iterator<Item = PathBuf>) -> String {
    let mut messages = Messages::default();
    files.for_each(|file| messages.read(file));
    let mut referred_to = BTreeSet::new();
    let mut with_variables = |id: &String| {
        let mut variables = BTreeSet::new();
        messages.visit(&messages.patterns[id], &mut variables, &mut referred_to);
        (id.clone(), Vec::from_iter(variables))
    };
    // Only the artwork's script reads the previews.
    let all: Vec<_> =
        messages.in_order.iter().filter(|id| !id.ends_with("-preview")).map(&mut with_variables).collect();
    let mut code =
        String::from("#[cfg(not(target_arch = \"wasm32\"))]\npub const ALL: &[(&str, &[&str])] = &[");
    all.iter().for_each(|(id, variables)| _ = write!(code, "({id:?}, &{variables:?}),"));
    code += "];\n";
    for (index, (id, variables)) in all.iter().enumerate() {
        code += &item(index, id, variables, referred_to.contains(id));
    }
    code
}

fn item(index: usize, id: &str, variables: &[String], is_referred_to: bool) -> String {
    let (mut fields, mut values) = (BTreeSet::new(), String::new());
    for variable in variables {
        let (field, kind, part) =
            match variable.rsplit_once('-').filter(|(_, part)| PLACE_PARTS.contains(part)) {
                Some((place, part)) => (place.replace('-', "_"), "PlaceArgs", format!(".{part}")),
                None => (variable.replace('-', "_"), "Arg", String::new()),
            };
        fields.insert(format!("pub r#{field}: {kind}<'a>,"));
        _ = write!(values, "self.r#{field}{part},");
    }
    let (name, lifetime) = (id.replace('-', "_"), if fields.is_empty() { "" } else { "<'a>" });
    let allow = if is_referred_to { "#[allow(dead_code)]" } else { "" };
    // `key.rs` reads these.
    let key = format!("@~{}{}", char::from(b'0' + (index / 64) as u8), char::from(b'0' + (index % 64) as u8));
    format!(
        "{allow} pub struct {name}{lifetime} {{ {} }}\n\
         {allow} impl{lifetime} {name}{lifetime} {{ #[inline(always)] pub fn text(self) -> String {{ format({key:?}, &[{values}]) }} }}\n",
        String::from_iter(fields)
    )
}

impl Messages {
    fn read(&mut self, file: PathBuf) {
        let text = fs::read_to_string(&file).expect("a locale's files can be read");
        let resource = parser::parse(text.clone()).unwrap_or_else(|(_, errors)| {
            panic!("{}, line {}: {}", file.display(), text[..errors[0].pos.start].lines().count(), errors[0])
        });
        for entry in resource.body {
            if let Entry::Message(message) = entry {
                let (id, pattern) = (message.id.name, message.value.expect("each message has a value"));
                assert!(
                    self.patterns.insert(id.clone(), pattern).is_none(),
                    "there are two messages named {id}"
                );
                self.in_order.push(id);
            }
        }
    }

    fn visit(
        &self,
        pattern: &Pattern<String>,
        variables: &mut BTreeSet<String>,
        referred_to: &mut BTreeSet<String>,
    ) {
        for element in &pattern.elements {
            let PatternElement::Placeable { expression } = element else { continue };
            let (inline, variants) = match expression {
                Expression::Inline(inline) => (inline, &[][..]),
                Expression::Select { selector, variants } => (selector, &variants[..]),
            };
            match inline {
                InlineExpression::VariableReference { id } => _ = variables.insert(id.name.clone()),
                InlineExpression::MessageReference { id, attribute: None } => {
                    let other = self
                        .patterns
                        .get(&id.name)
                        .unwrap_or_else(|| panic!("there is no message {}", id.name));
                    referred_to.insert(id.name.clone());
                    self.visit(other, variables, referred_to);
                }
                other => panic!("a page can't format {other:?}: use variables, selects and other messages"),
            }
            variants.iter().for_each(|variant| self.visit(&variant.value, variables, referred_to));
        }
    }
}
