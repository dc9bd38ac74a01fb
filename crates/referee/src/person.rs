//! The one door through which a name comes in.

use icu_normalizer::ComposingNormalizerBorrowed;
use icu_properties::{CodePointSetData, props::DefaultIgnorableCodePoint};
use protocol::{FACES, LONGEST_NAME, NUMBERS, Person};
use unicode_segmentation::UnicodeSegmentation;

use crate::{refusal::Refused, secret::SecretHash};

/// The longest emoji has ten. More is a pile of accents that would cover the lines around it.
const MOST_PARTS_OF_A_CHARACTER: usize = 10;
const BRAILLE_BLANK: char = '\u{2800}';

/// Whatever the client left out of its generated name follows from its secret.
pub fn checked_person(person: Option<Person>, hash: &SecretHash) -> Result<Person, Refused> {
    let person = person.unwrap_or_default();
    let name = person.name.as_deref().map(checked_name).transpose()?;
    if person.has_face() {
        Ok(Person { name, ..person })
    } else if person.face.is_empty() {
        Ok(Person { name, ..Person::generated(hash.number()) })
    } else {
        let (faces, least, most) = (FACES.join(", "), NUMBERS.start, NUMBERS.end - 1);
        Err(Refused::Malformed(format!("a face is one of {faces}, with a number from {least} to {most}")))
    }
}

/// The name as it will be shown: with single spaces, and without what a paste picks up unseen.
pub fn checked_name(typed: &str) -> Result<String, Refused> {
    let kept: String = typed
        .chars()
        .filter(|&symbol| symbol.is_whitespace() || !is_unseen(symbol) || shapes_others(symbol))
        .collect();
    let words = kept.split(is_blank).filter(|word| !word.chars().all(is_unseen));
    let name =
        ComposingNormalizerBorrowed::new_nfc().normalize(&words.collect::<Vec<_>>().join(" ")).into_owned();
    if name.is_empty() {
        Err(Refused::BlankName)
    } else if name.graphemes(true).count() > LONGEST_NAME
        || name.graphemes(true).any(|character| character.chars().count() > MOST_PARTS_OF_A_CHARACTER)
    {
        Err(Refused::LongName)
    } else {
        Ok(name)
    }
}

fn is_blank(symbol: char) -> bool {
    symbol.is_whitespace() || symbol == BRAILLE_BLANK
}

fn is_unseen(symbol: char) -> bool {
    symbol.is_control() || CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(symbol)
}

/// Joiners, variation selectors and the tags of a flag, which emoji and some scripts need.
fn shapes_others(symbol: char) -> bool {
    matches!(symbol, '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}' | '\u{e0020}'..='\u{e01ef}')
}

/// Two names that come to the same here would be taken for each other.
pub fn likeness(name: &str) -> String {
    // A tournament compares each new name with 500 others.
    if name.is_ascii() {
        return name.to_ascii_lowercase();
    }
    let seen: String = name.chars().filter(|&symbol| !is_unseen(symbol)).collect();
    ComposingNormalizerBorrowed::new_nfkc().normalize(&seen).to_uppercase().to_lowercase()
}
