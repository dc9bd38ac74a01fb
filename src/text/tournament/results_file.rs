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
    let line = |Standing { rank, person, points, played, wins, draws, .. }: &Standing| {
        let name = cell(person.name.clone().unwrap_or_else(|| person_name(person)));
        format!("{rank},{name},{points},{played},{wins},{draws},{}\r\n", played.saturating_sub(wins + draws))
    };
    [BYTE_ORDER_MARK, &heads.map(cell).join(","), "\r\n", &standings.iter().map(line).collect::<String>()]
        .concat()
}

/// A spreadsheet would run text that looks like a formula. Some also part columns at a semicolon.
fn cell(text: String) -> String {
    let text = if text.starts_with(['=', '+', '-', '@']) { ["'", &text].concat() } else { text };
    if text.contains([',', ';', '"']) { ["\"", &text.replace('"', "\"\""), "\""].concat() } else { text }
}

#[cfg(test)]
mod tests {
    use protocol::Person;

    use super::*;

    #[test]
    fn every_name_stays_text_in_its_own_column() {
        let names = [Some("=1+1"), Some("-2"), Some("@a,\"b\""), Some("<b>علي 27"), Some("x;=1"), None];
        let standing = |name: Option<&str>| {
            let person = Person { face: "fox".into(), number: 27, name: name.map(String::from) };
            Standing { id: 0, rank: 1, person, points: 5, played: 4, wins: 2, draws: 1 }
        };
        let lines = ["'=1+1", "'-2", r#""'@a,""b""""#, "<b>علي 27", r#""x;=1""#, "Fox 27"]
            .map(|name| format!("1,{name},5,4,2,1,1\r\n"));
        assert_eq!(
            csv(&names.map(standing)),
            format!("\u{feff}Place,Name,Points,Played,Won,Drawn,Lost\r\n{}", lines.concat())
        );
    }
}
