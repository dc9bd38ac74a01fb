//! Yixin's `.sav`: a line each for the rows, the columns and the count of moves, and then one for each move.

use rules::Variant;

use super::record::{BadRecord, Record};

/// Ultimate's moves are never so written, and a 3×3 game has smaller numbers.
const SIDES: std::ops::RangeInclusive<usize> = 5..=32;

/// `None` unless `text` begins with those three lines and a move.
pub fn read(text: &str, page: Variant) -> Option<Result<Record, BadRecord>> {
    let numbers = |line: &str| {
        line.split_whitespace().map(|number| number.parse().ok()).collect::<Option<Vec<usize>>>()
    };
    let lines =
        text.trim_start_matches('\u{feff}').split(['\n', '\r']).filter(|line| !line.trim().is_empty());
    let lines: Vec<_> = lines.map(numbers).collect::<Option<_>>()?;
    let ([[rows], [columns], [count], [_, _]], moves) =
        (lines.first_chunk::<4>()?.each_ref().map(Vec::as_slice), &lines[3..])
    else {
        return None;
    };
    (SIDES.contains(rows) && SIDES.contains(columns)).then(|| {
        let mut record = Record::on_board([&columns.to_string(), &rows.to_string()], None, page)?;
        for point in moves {
            // Both count from 0 at the top left.
            let &[row, column] = point.as_slice() else { return Err(BadRecord::Damaged) };
            record.push(&format!("{row} {column}"), Some((row, column)));
        }
        if moves.len() == *count { Ok(record) } else { Err(BadRecord::Damaged) }
    })
}
