//! Names, as people type and paste them.

use crate::{person::checked_name, refusal::Refused};

const FAMILY: &str = "👨\u{200d}👩\u{200d}👧\u{200d}👦";

#[test]
fn a_name_is_kept_as_it_is() {
    for name in ["<b>", "=1+1", &FAMILY.repeat(20), "علي 27", "می\u{200c}رود", "❤\u{fe0f}", "O'Brien, \"Jo\""]
    {
        assert_eq!(checked_name(name).as_deref(), Ok(name));
    }
}

#[test]
fn what_a_paste_picks_up_is_dropped() {
    for typed in [" Zoë  Li\n", "Zoe\u{308}\u{a0}Li", "\u{feff}\u{202e}Zo\u{200b}ë\tLi\0", "Zoë \u{200d} Li"]
    {
        assert_eq!(checked_name(typed).as_deref(), Ok("Zoë Li"), "{typed:?}");
    }
}

#[test]
fn a_name_that_cannot_be_seen_or_is_too_long_is_refused() {
    for blank in ["", "   ", "\u{200b}\u{2060}", "\u{3164}", "\u{2800}", "\u{200d}\u{fe0f}"] {
        assert_eq!(checked_name(blank), Err(Refused::BlankName), "{blank:?}");
    }
    for long in ["a".repeat(21), FAMILY.repeat(21), format!("x{}", "\u{301}".repeat(30))] {
        assert_eq!(checked_name(&long), Err(Refused::LongName));
    }
}
