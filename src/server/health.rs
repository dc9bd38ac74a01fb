//! `tictactoe health`, for a container that has no other program with which to ask the server.

use std::{
    io::{self, Write},
    net::TcpStream,
    time::Duration,
};

const PATIENCE: Duration = Duration::from_secs(10);

pub fn check(addr: &str) -> Result<(), String> {
    let answer = ask(addr.trim()).map_err(|error| format!("no answer from {addr}: {error}"))?;
    let (head, body) = answer.split_once("\r\n\r\n").unwrap_or_default();
    if head.split(' ').nth(1) == Some("200") {
        Ok(())
    } else {
        Err(format!("{addr} is not ready. {}", body.trim()))
    }
}

fn ask(addr: &str) -> io::Result<String> {
    let mut server = TcpStream::connect(addr)?;
    server.set_read_timeout(Some(PATIENCE))?;
    server.write_all(b"GET /readyz HTTP/1.0\r\n\r\n")?;
    io::read_to_string(server)
}
