//! Starts `serve`, and talks to it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

use serde_json::Value;

/// A server of the test's own, on a free port.
pub struct Server {
    child: Child,
    pub host: String,
}

pub struct Reply {
    pub status: u16,
    pub head: String,
    pub body: String,
}

impl Server {
    pub fn start(args: &[&str]) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_torchbridge"));
        command.args(["serve", "--port", "0", "--no-open"]).args(args);
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let address = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { child, host: address.trim_start_matches("http://").trim_end_matches('/').into() }
    }

    pub fn request_with(&self, line: &str, headers: &str, body: &str) -> Reply {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let head = format!(
            "{line} HTTP/1.1\r\n{headers}Connection: close\r\nContent-Length: {}\r\n\r\n",
            body.len()
        );
        stream.write_all((head + body).as_bytes()).unwrap();
        let mut text = String::new();
        stream.read_to_string(&mut text).unwrap();
        let (head, body) = text.split_once("\r\n\r\n").unwrap();
        Reply { status: head[9..12].parse().unwrap(), head: head.into(), body: body.into() }
    }

    pub fn request(&self, line: &str, body: &str) -> Reply {
        self.request_with(line, &format!("Host: {}\r\n", self.host), body)
    }

    pub fn post(&self, route: &str, body: &str) -> (u16, Value) {
        let reply = self.request(&format!("POST /api/{route}"), body);
        (reply.status, serde_json::from_str(&reply.body).unwrap())
    }

    pub fn view(&self, route: &str, body: &str) -> Value {
        let (status, value) = self.post(route, body);
        assert_eq!(status, 200, "{route} of {body}: {value}");
        value
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
