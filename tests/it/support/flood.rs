//! Requests written straight to sockets, for when there are too many for a thread each.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use rustix::process::{Resource, getrlimit, setrlimit};

use super::{Client, Server};

pub const UNFINISHED_BODY: &str =
    "POST /v1/auth/guest HTTP/1.1\r\nHost: test\r\nContent-Length: 9\r\n\r\n{";

pub struct Socket(BufReader<TcpStream>);

pub fn allow_many_sockets() {
    let mut files = getrlimit(Resource::Nofile);
    files.current = files.maximum;
    setrlimit(Resource::Nofile, files).unwrap();
}

impl Server {
    /// Rate limits are on, and [`Client::at`] chooses a client's address.
    pub fn behind_a_proxy() -> Self {
        Self::with(BEHIND_A_PROXY)
    }

    /// Connects and sends this, without waiting for a reply.
    pub fn socket(&self, sends: &str) -> Socket {
        allow_many_sockets();
        let stream = TcpStream::connect(self.url.trim_start_matches("http://")).unwrap();
        stream
            .set_read_timeout(Some(Duration::from_secs(120)))
            .unwrap();
        let mut socket = Socket(BufReader::new(stream));
        socket.send(sends);
        socket
    }
}

pub const BEHIND_A_PROXY: &[&str] = &["--rate-limit", "on", "--trusted-proxies", "127.0.0.1"];

impl Client {
    pub fn at(&self, address: &str) -> Self {
        self.with_header("x-forwarded-for", address)
    }

    /// The request as this client would send it.
    pub fn raw(&self, method: &str, path: &str, body: impl ToString) -> String {
        let body = body.to_string();
        let mut request = format!("{method} {path} HTTP/1.1\r\nHost: test\r\n");
        for (name, value) in &self.headers {
            request += &format!("{name}: {value}\r\n");
        }
        request + &format!("Content-Length: {}\r\n\r\n{body}", body.len())
    }
}

impl Socket {
    /// The server may have closed it.
    pub fn send(&mut self, text: &str) {
        drop(self.0.get_mut().write_all(text.as_bytes()));
    }

    pub fn stream(&mut self) -> &mut TcpStream {
        self.0.get_mut()
    }

    /// Waits for the next reply's headers, in lower case, and passes over its body.
    pub fn head(&mut self) -> String {
        let mut head = String::new();
        while self.0.read_line(&mut head).unwrap() > 2 {}
        head.make_ascii_lowercase();
        let length = |line: &str| line.strip_prefix("content-length: ")?.parse().ok();
        let mut body = self.0.by_ref().take(head.lines().find_map(length).unwrap());
        std::io::copy(&mut body, &mut std::io::sink()).unwrap();
        head
    }

    pub fn status(&mut self) -> u16 {
        self.head()[9..12].parse().unwrap()
    }

    pub fn is_answered(&self) -> bool {
        let stream = self.0.get_ref();
        stream.set_nonblocking(true).unwrap();
        let has_bytes = stream.peek(&mut [0]).is_ok();
        stream.set_nonblocking(false).unwrap();
        has_bytes
    }
}

pub fn count_answered(sockets: &[Socket]) -> usize {
    sockets.iter().filter(|one| one.is_answered()).count()
}
