//! Takes off what chats, pages and documents wrap round a link's query.

/// Every key that a page reads, from its address or from a pasted link. Another key's value may hold a whole other link, so it is never opened.
const KEYS: &[&str] = &[
    "moves", "first", "vs", "you", "at", "puzzle", "setup", "played", "values", "size", "line", "game",
    "room", "date", "clock", "resigned", "late", "key", "code", "minutes", "practice", "recorded", "rows",
    "actions", "state", "match", "draw", "lesson", "retry", "games", "rules", "opening", "gomoku", "tried",
    "chances", "top",
];

/// Each redirector or mail filter that a link passes through may escape it once more.
const MOST_ESCAPES: usize = 3;

/// The last value for `key`, in lower case and without what the paste picked up.
pub fn value(query: &str, key: &str) -> Option<String> {
    let query = wholly_unescaped(query);
    let (_, value) =
        form_urlencoded::parse(query.as_bytes()).filter(|(name, _)| key_in(name) == key).last()?;
    Some(before_markup(value.trim_start_matches(is_separator)).trim_end_matches(is_wrapping).into())
}

#[cfg(not(target_arch = "wasm32"))]
pub fn has_any_key(query: &str) -> bool {
    form_urlencoded::parse(wholly_unescaped(query).as_bytes()).any(|(name, _)| KEYS.contains(&key_in(&name)))
}

fn wholly_unescaped(query: &str) -> String {
    (0..MOST_ESCAPES).fold(String::from(query), |query, _| unescaped(&query))
}

/// The query with one layer of escapes off, and without other people's keys.
fn unescaped(query: &str) -> String {
    let mut kept = String::new();
    for (name, value) in form_urlencoded::parse(query.as_bytes()) {
        let (name, value) = (plain(&name), plain(&value));
        if value.is_empty() {
            // It may be a whole pair whose `=` was escaped.
            kept += &name;
        } else if name.split(['=', '%']).next().is_some_and(|name| KEYS.contains(&key_in(name))) {
            kept += &name;
            kept.push('=');
            // A tracker may add its tags after a second `?`, and JSON writes `&` as `\u0026`.
            let holds_pairs = value.contains('=');
            for symbol in value.chars() {
                kept.push(if holds_pairs && matches!(symbol, '?' | '\\') { '&' } else { symbol });
            }
        }
        kept.push('&');
    }
    kept
}

/// `name` without what is left of an `&amp;`, `&#38;` or `\u0026` before it.
fn key_in(name: &str) -> &str {
    let name = name.trim_matches(is_wrapping);
    let name = name.rsplit(';').next().unwrap_or(name);
    name.strip_prefix("u0026").unwrap_or(name)
}

/// Up to a tag, a fragment, or the end of an HTML or Markdown link's address.
fn before_markup(value: &str) -> &str {
    let is_markup = |pair: &[u8]| matches!(pair, [b'<' | b'#', _] | [b'"' | b'\'', b'>'] | [b']', b'(']);
    // A value that begins with markup was not wrapped in it.
    let end = value.as_bytes().windows(2).skip(1).position(is_markup);
    end.and_then(|end| value.get(..=end)).unwrap_or(value)
}

/// What may stand between two moves.
pub fn is_separator(symbol: char) -> bool {
    matches!(
        symbol,
        '\t'..='\r' | ' ' | ',' | ';' | ':' | '.' | '-' | '_' | '+' | '/' | '|' | '>' | '(' | ')' | '[' | ']' | '"' | '\''
            // Typographic spaces, dashes and quotes, invisible marks, arrows, and the ideographic comma.
            | '\u{a0}' | '\u{ad}' | '\u{2000}'..='\u{206f}' | '\u{feff}' | '−' | '→' | '\u{3000}' | '、'
    )
}

/// Punctuation and emoji, but no letter or digit of any script: that may be a mistyped move.
fn is_wrapping(symbol: char) -> bool {
    is_separator(symbol)
        || symbol.is_ascii_punctuation()
        || matches!(
            symbol,
            '¡' | '«' | '·' | '»' | '¿'
                // Arabic comma, question mark and full stop; the danda.
                | '\u{60c}' | '\u{61f}' | '\u{6d4}' | '\u{964}'
                // East Asian stops and brackets, in full and half width.
                | '。' | '〈'..='〟' | '｡'..='･'
                // Emoji, and the selector that follows some.
                | '\u{2600}'..='\u{2775}' | '\u{2b00}'..='\u{2bff}' | '\u{fe0f}' | '\u{1f300}'..='\u{1faff}'
        )
}

/// Cyrillic letters that look like a column's, in either case, and those columns.
const LOOKALIKES: [&str; 2] = ["аАвВсСеЕнНіІјЈкКмМоО", "abcehijkmo"];

/// Lower case, with Arabic digits, Cyrillic lookalikes and the full-width forms of East Asian keyboards turned into ASCII.
pub fn plain(text: &str) -> String {
    let narrow = |symbol| match symbol {
        '！'..='～' => char::from((symbol as u32 - '！' as u32) as u8 + b'!'),
        // Arabic-Indic digits, and the eastern ones.
        '\u{660}'..='\u{669}' | '\u{6f0}'..='\u{6f9}' => char::from(b'0' + (symbol as u8 & 0xf)),
        '\u{60c}' => ',',
        _ => LOOKALIKES[0]
            .chars()
            .position(|other| other == symbol)
            .map_or(symbol, |at| LOOKALIKES[1].as_bytes()[at / 2].into()),
    };
    text.chars().map(|symbol| narrow(symbol).to_ascii_lowercase()).collect()
}
