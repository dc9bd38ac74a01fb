//! Formats a message as a page carries it, with none of Fluent's parser.
//!
//! `{0}` is the first argument. `{0^one:a move^:{0} moves}` chooses by it, and the case with no key is the default.

use super::argument::Arg;

/// `plural` gives a number's category, such as `one`.
pub fn format(mut pattern: &str, args: &[Arg<'_>], plural: fn(u32) -> String) -> String {
    let mut text = String::new();
    write(&mut pattern, Some(&mut text), args, plural);
    text
}

/// Reads up to the end of a case, or of the whole. Without `text`, it only passes over that.
fn write(
    rest: &mut &str,
    mut text: Option<&mut String>,
    args: &[Arg<'_>],
    plural: fn(u32) -> String,
) -> Option<()> {
    loop {
        let plain;
        (plain, *rest) = rest
            .split_at(rest.bytes().position(|byte| matches!(byte, b'{' | b'^' | b'}')).unwrap_or(rest.len()));
        text.iter_mut().for_each(|text| text.push_str(plain));
        let &[b'{', slot, after, ..] = rest.as_bytes() else { return Some(()) };
        *rest = rest.get(2..)?;
        let (digits, count);
        let value = match *args.get(usize::from(slot.wrapping_sub(b'0')))? {
            Arg::Text(value) => {
                count = None;
                value
            }
            Arg::Number(number) => {
                (digits, count) = (number.to_string(), Some(number));
                &digits
            }
        };
        text.iter_mut().filter(|_| after == b'}').for_each(|text| text.push_str(value));
        let mut is_chosen = false;
        while let Some((key, case)) = rest.strip_prefix('^').and_then(|case| case.split_once(':')) {
            let is_category =
                |count| !key.starts_with(|digit: char| digit.is_ascii_digit()) && plural(count) == key;
            let fits = !is_chosen
                && text.is_some()
                && (key.is_empty() || key == value || count.is_some_and(is_category));
            (*rest, is_chosen) = (case, is_chosen || fits);
            write(rest, text.as_deref_mut().filter(|_| fits), args, plural)?;
        }
        *rest = rest.strip_prefix('}')?;
    }
}
