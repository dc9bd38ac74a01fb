//! Each language has all that English has, in a form that a page can format.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey},
    parser,
};

const CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// By path within a language's folder.
type Files = BTreeMap<String, String>;

fn files_of(language: &str) -> Files {
    let root = Path::new("locales").join(language);
    let files =
        ["", "articles", "games"].into_iter().flat_map(|folder| fs::read_dir(root.join(folder))).flatten();
    let read =
        |path: &Path| Some((path.strip_prefix(&root).ok()?.to_str()?.into(), fs::read_to_string(path).ok()?));
    files.filter_map(|entry| read(&entry.ok()?.path())).collect()
}

/// What one message has in it, without the messages that it refers to.
#[derive(Default)]
struct Parts {
    variables: BTreeSet<String>,
    references: BTreeSet<String>,
    /// Each select's variable, its keys, and its default key.
    selects: Vec<(String, BTreeSet<String>, String)>,
    is_malformed: bool,
}

impl Parts {
    fn add(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.is_malformed |= value.contains('^'),
                PatternElement::Placeable { expression } => match expression {
                    Expression::Inline(InlineExpression::VariableReference { id }) => {
                        _ = self.variables.insert(id.name.into())
                    }
                    Expression::Inline(InlineExpression::MessageReference { id, attribute: None }) => {
                        self.references.insert(id.name.into());
                    }
                    Expression::Select { selector: InlineExpression::VariableReference { id }, variants } => {
                        let (mut keys, mut default) = (BTreeSet::new(), String::new());
                        for variant in variants {
                            let (VariantKey::Identifier { name: key }
                            | VariantKey::NumberLiteral { value: key }) = variant.key;
                            if variant.default {
                                default = key.into()
                            } else {
                                _ = keys.insert(key.into())
                            }
                            self.add(&variant.value);
                        }
                        self.variables.insert(id.name.into());
                        self.selects.push((id.name.into(), keys, default));
                    }
                    _ => self.is_malformed = true,
                },
            }
        }
    }

    /// All the keys by which it chooses on `variable`, the defaults too.
    fn keys_for<'a>(&'a self, variable: &'a str) -> impl Iterator<Item = &'a String> {
        self.selects
            .iter()
            .filter(move |(own, ..)| own == variable)
            .flat_map(|(_, keys, default)| keys.iter().chain([default]))
    }
}

type Messages = BTreeMap<String, Parts>;

fn messages(files: &Files, faults: &mut Vec<String>) -> Messages {
    let mut messages = Messages::new();
    for (path, text) in files.iter().filter(|(path, _)| path.ends_with(".ftl")) {
        let resource =
            parser::parse(text.as_str()).unwrap_or_else(|(rest, errors)| {
                faults.extend(errors.iter().map(|error| {
                    format!("{path}, line {}: {error}", text[..error.pos.start].lines().count())
                }));
                rest
            });
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let mut parts = Parts { is_malformed: !message.attributes.is_empty(), ..Parts::default() };
            message.value.inspect(|pattern| parts.add(pattern));
            if messages.insert(message.id.name.into(), parts).is_some() {
                faults.push(format!("{} is there twice", message.id.name));
            }
        }
    }
    // Only the artwork has those, and it is in English.
    messages.retain(|id, _| !id.ends_with("-preview"));
    messages
}

/// The ids of a message and of all that it refers to.
fn reach(messages: &Messages, id: &str) -> BTreeSet<String> {
    let (mut found, mut waiting) = (BTreeSet::new(), vec![id.to_owned()]);
    while let Some(id) = waiting.pop() {
        if found.insert(id.clone()) {
            waiting.extend(messages.get(&id).into_iter().flat_map(|parts| parts.references.clone()));
        }
    }
    found
}

fn variables(messages: &Messages, id: &str) -> BTreeSet<String> {
    reach(messages, id)
        .iter()
        .filter_map(|id| messages.get(id))
        .flat_map(|parts| parts.variables.clone())
        .collect()
}

/// The plural category of each number from 0 to 120.
fn categories(language: &str) -> Vec<String> {
    let cases: String = CATEGORIES[..5].iter().map(|name| format!(" [{name}] {name}\n")).collect();
    let mut bundle = FluentBundle::new(vec![language.parse().unwrap()]);
    bundle
        .add_resource(FluentResource::try_new(format!("m = {{ $n ->\n{cases} *[other] other\n }}")).unwrap())
        .unwrap();
    let pattern = bundle.get_message("m").unwrap().value().unwrap();
    let category = |n: u32| {
        bundle.format_pattern(pattern, Some(&FluentArgs::from_iter([("n", n)])), &mut Vec::new()).into_owned()
    };
    (0..=120).map(category).collect()
}

/// What every language shares of an article: its slots, its headings' ids and its links.
fn skeleton(article: &str) -> Vec<&str> {
    let between = |line: &'_ str, start, end| -> Vec<_> {
        line.match_indices(start).filter_map(|(at, _)| Some(at..at + line[at..].find(end)?)).collect()
    };
    let mut parts = Vec::new();
    for line in article.lines() {
        parts.extend(line.starts_with("::").then_some(line));
        let mut marks: Vec<_> = [between(line, "{#", '}'), between(line, "](", ')')]
            .concat()
            .into_iter()
            .map(|span| &line[span])
            .collect();
        marks.sort();
        parts.extend(marks);
    }
    parts
}

fn faults(language: &str, files: &Files, english_files: &Files) -> Vec<String> {
    let mut faults = Vec::new();
    for (path, text) in english_files.iter().filter(|(path, _)| !path.ends_with(".ftl")) {
        match files.get(path) {
            None => faults.push(format!("{path} is missing")),
            Some(own) if skeleton(own) != skeleton(text) => {
                faults.push(format!("{path} must have English's slots, ids and links"))
            }
            Some(_) => {}
        }
    }
    let (english, own, categories) =
        (messages(english_files, &mut Vec::new()), messages(files, &mut faults), categories(language));
    faults.extend(english.keys().filter(|&id| !own.contains_key(id)).map(|id| format!("{id} is missing")));
    let used: BTreeSet<_> = english.keys().flat_map(|id| reach(&own, id)).collect();
    let is_count = |key: &String| CATEGORIES.contains(&key.as_str()) || key.parse::<u32>().is_ok();
    for (id, parts) in &own {
        let mut fault = |what: String| faults.push(format!("{id} {what}"));
        if !used.contains(id) {
            fault("is unused".into());
        }
        if parts.is_malformed {
            fault("may have only text without ^, variables, selects and other messages".into());
        }
        for other in &parts.references {
            if !own.contains_key(other) || reach(&own, other).contains(id) {
                fault(format!("can't refer to {other}"));
            }
        }
        if english.contains_key(id) {
            let (given, taken) = (variables(&english, id), variables(&own, id));
            taken.difference(&given).for_each(|variable| fault(format!("has no argument ${variable}")));
            // That one only helps to choose a word, which most languages need not.
            given
                .difference(&taken)
                .filter(|variable| *variable != "initial")
                .for_each(|variable| fault(format!("leaves out ${variable}")));
        }
        for (variable, keys, default) in &parts.selects {
            let known: BTreeSet<_> = english.values().flat_map(|parts| parts.keys_for(variable)).collect();
            let is_known =
                |key: &&String| is_count(key) || known.contains(key) || ["X", "O"].contains(&key.as_str());
            keys.iter().filter(|key| !is_known(key)).for_each(|key| fault(format!("has no case [{key}]")));
            let mut in_english = english
                .get(id)
                .into_iter()
                .flat_map(|parts| &parts.selects)
                .filter(|(own, ..)| own == variable);
            let lacks = |key: &&String| !is_count(key) && !parts.keys_for(variable).any(|own| own == *key);
            in_english
                .next()
                .into_iter()
                .flat_map(|(_, keys, _)| keys)
                .filter(lacks)
                .for_each(|key| fault(format!("lacks the case [{key}]")));
            if keys.iter().any(|key| CATEGORIES.contains(&key.as_str())) {
                let is_met = |number: usize, category: &String| {
                    keys.contains(category) || category == default || keys.contains(&number.to_string())
                };
                let lacking: BTreeSet<_> = categories
                    .iter()
                    .enumerate()
                    .filter(|&(number, category)| !is_met(number, category))
                    .map(|(_, category)| category)
                    .collect();
                lacking.iter().for_each(|category| fault(format!("lacks the plural form [{category}]")));
            }
        }
    }
    faults
}

#[test]
fn every_language_is_whole_and_well_formed() {
    let mut all = Vec::new();
    for entry in fs::read_dir("locales").unwrap() {
        let language = entry.unwrap().file_name().into_string().unwrap();
        let found = faults(&language, &files_of(&language), &files_of("en"));
        all.extend(found.into_iter().map(|fault| format!("{language}: {fault}")));
    }
    assert!(all.is_empty(), "\n{}", all.join("\n"));
}

#[test]
fn each_kind_of_fault_is_named() {
    let files = |messages: &str, article: &str| {
        Files::from([("a.ftl".into(), messages.into()), ("a.md".into(), article.into())])
    };
    let english = files(
        "left = { $seconds } left\nturn = { $player ->\n [you] You\n *[name] { $player }\n }",
        "[FAQ](/faq)",
    );
    let turn = "\nturn = { $player }";
    for (messages, article, expected) in [
        (format!("left = {{ $seconds }}{turn}"), "[a](/faq)", vec![]),
        (
            format!("left = {{ $segundos }}{turn}"),
            "[a](/faq)",
            vec!["left has no argument $segundos", "left leaves out $seconds"],
        ),
        ("left = { $seconds }\nmore = a".into(), "[a](/faq)", vec!["turn is missing", "more is unused"]),
        (
            format!("left = {{ $seconds }}{turn}"),
            "[a](/чапи)",
            vec!["a.md must have English's slots, ids and links"],
        ),
        (
            format!("left = {{ $seconds ->\n [one] a\n *[many] b\n }}{turn}"),
            "[a](/faq)",
            vec!["left lacks the plural form [few]"],
        ),
        (format!("left = {{ $seconds }} {{ left }}{turn}"), "[a](/faq)", vec!["left can't refer to left"]),
        (
            "left = { $seconds }\nturn = { $player ->\n [ти] a\n *[name] b\n }".into(),
            "[a](/faq)",
            vec!["a.ftl, line 3: Expected one of \"a-zA-Z\"", "turn is missing"],
        ),
        (
            "left = { $seconds }\nturn = { $player ->\n [tu] a\n *[name] b\n }".into(),
            "[a](/faq)",
            vec!["turn has no case [tu]", "turn lacks the case [you]"],
        ),
    ] {
        assert_eq!(faults("uk", &files(&messages, article), &english), expected, "{messages}");
    }
}
