//! Master as a brain for Gomocup's managers, which speak the Piskvork protocol.

mod brain;
mod limits;
mod session;
mod stones;

use std::{
    io::{self, BufRead, Read, Write},
    time::{Instant, SystemTime},
};

pub use session::{Answer, Session};

/// In bytes. The rest of a longer line is passed over.
const LONGEST_LINE: u64 = 4096;

/// Answers a manager until it sends `END` or closes `input`.
pub fn serve(version: &'static str, mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    let seed = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos() as u64;
    let (mut session, mut line) = (Session::new(version, seed), Vec::new());
    while input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)? > 0 {
        if !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
        }
        let heard = Instant::now();
        match session.hear(&String::from_utf8_lossy(&line), &|| heard.elapsed()) {
            Answer::Nothing => {}
            Answer::Line(text) => writeln!(output, "{text}").and_then(|()| output.flush())?,
            Answer::End => break,
        }
        line.clear();
    }
    Ok(())
}
