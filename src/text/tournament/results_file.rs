//! A tournament's results as a file for a spreadsheet.

use protocol::tournament::Standing;

use crate::text::{cast::person_name, messages::t};

/// Without it, Excel takes UTF-8 for another encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub fn csv(standings: &[Standing]) -> String {
    let heads = [
        t!(standings_rank),
        t!(standings_name),
        t!(standings_points),
        t!(standings_played),
        t!(score_won),
        t!(score_drawn),
        t!(score_lost),
    ];
    // The one that this language's Excel expects.
    let separator = t!(standings_separator);
    let line = |Standing { rank, person, points, played, wins, draws, .. }: &Standing| {
        let name = cell(person.name.clone().unwrap_or_else(|| person_name(person)));
        let counts = [*points, *played, *wins, *draws, played.saturating_sub(wins + draws)]
            .map(|count| count.to_string());
        let rank = if *played > 0 { rank.to_string() } else { String::new() };
        [rank, name, counts.join(&separator)].join(&separator) + "\r\n"
    };
    [
        BYTE_ORDER_MARK,
        &heads.map(cell).join(&separator),
        "\r\n",
        &standings.iter().map(line).collect::<String>(),
    ]
    .concat()
}

/// A spreadsheet would run text that looks like a formula. One that expects the other separator ignores the quotes,
/// so a cell may begin after either.
fn cell(text: String) -> String {
    let (mut safe, mut may_begin_a_cell) = (String::new(), true);
    for symbol in text.chars() {
        if may_begin_a_cell && "=+-@".contains(symbol) {
            safe.push('\'');
        }
        safe.push(symbol);
        may_begin_a_cell = ",;".contains(symbol) || (may_begin_a_cell && " \"".contains(symbol));
    }
    if safe.contains([',', ';', '"']) { ["\"", &safe.replace('"', "\"\""), "\""].concat() } else { safe }
}

#[cfg(test)]
mod tests {
    use protocol::Person;

    use super::*;

    #[test]
    fn every_name_stays_text_in_its_own_column() {
        let names = [Some("=1+1"), Some("-2"), Some("@a,\"b\""), Some("<b>علي 27"), Some("x;=1+1;y"), None];
        let standing = |name: Option<&str>| {
            let person = Person { face: "fox".into(), number: 27, name: name.map(String::from) };
            Standing { id: 0, rank: 1, person, points: 5, played: 4, wins: 2, draws: 1 }
        };
        let lines = ["'=1+1", "'-2", r#""'@a,""b""""#, "<b>علي 27", r#""x;'=1+1;y""#, "Fox 27"]
            .map(|name| format!("1,{name},5,4,2,1,1\r\n"));
        assert_eq!(
            csv(&names.map(standing)),
            format!("\u{feff}Place,Name,Points,Played,Won,Drawn,Lost\r\n{}", lines.concat())
        );
    }
}
