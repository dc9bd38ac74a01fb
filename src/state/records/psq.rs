//! Piskvork's `.psq`: a line with the board, one for each move, and then others.

use rules::{Mark, Outcome, Variant};

use super::record::{BadRecord, Record, Remark};

/// `None` unless `text` has its first line.
pub fn read(text: &str, page: Variant) -> Option<Result<Record, BadRecord>> {
    let mut lines =
        text.split_once("piskvorky")?.1.split(['\n', '\r']).filter(|line| !line.trim().is_empty());
    let (columns, rest) = lines.next()?.split_once(['x', '×'])?;
    let rows = rest.trim_start().split(|symbol: char| !symbol.is_ascii_digit()).next()?;
    Some(Record::on_board([columns, rows], None, page).map(|mut record| {
        for [column, row] in lines.clone().map_while(point) {
            record.push(&format!("{column},{row}"), row.checked_sub(1).zip(column.checked_sub(1)));
        }
        if let Some((outcome, rules)) = lines.next_back().and_then(ending) {
            record.result = Some(outcome);
            record.remarks.extend(Remark::of_rules(rules, record.game));
        }
        record
    }))
}

/// A tournament's file ends with the result and the rules, as in `2,Renju`.
fn ending(line: &str) -> Option<(Outcome, &str)> {
    let (winner, rules) =
        line.split_once(',').filter(|(_, rules)| rules.trim().starts_with(char::is_alphabetic))?;
    let outcomes = [Outcome::Draw, Outcome::Win(Mark::X), Outcome::Win(Mark::O)];
    Some((*outcomes.get(winner.trim().parse::<usize>().ok()?)?, rules))
}

/// Its column and row, from 1, and then perhaps its milliseconds.
fn point(line: &str) -> Option<[usize; 2]> {
    let mut numbers = line
        .split(|symbol: char| symbol.is_whitespace() || matches!(symbol, ',' | ';' | '"'))
        .filter(|part| !part.is_empty())
        .map(str::parse);
    Some([numbers.next()?.ok()?, numbers.next()?.ok()?])
}
