//! Other programs that a test starts: MySQL and nginx.

use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;

use super::{Server, eventually};

pub struct Helper(Child);

impl Helper {
    pub fn start(command: &mut Command, port: u16) -> Self {
        let helper = Self(command.spawn().unwrap());
        eventually(|| TcpStream::connect(("127.0.0.1", port)).ok());
        helper
    }

    pub fn mysql(folder: &std::path::Path, port: u16) -> Self {
        Self::start(
            Command::new(".ci/mysql")
                .arg(folder)
                .arg(port.to_string())
                .stderr(Stdio::null()),
            port,
        )
    }

    pub fn has_exited(&mut self) -> bool {
        self.0.try_wait().unwrap().is_some()
    }
}

impl Drop for Helper {
    fn drop(&mut self) {
        drop(self.0.kill().and_then(|()| self.0.wait()));
    }
}

pub fn free_port() -> u16 {
    TcpListener::bind("127.0.0.1:0")
        .unwrap()
        .local_addr()
        .unwrap()
        .port()
}

/// The proxy as it is shipped in `docker/`, in front of two replicas.
pub struct Nginx {
    pub url: String,
    _process: Helper,
    folder: TempDir,
}

impl Nginx {
    pub fn before([first, second]: [&Server; 2]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let port = free_port();
        let config = include_str!("../../../docker/nginx.conf")
            .replace("first:8080", first.url.trim_start_matches("http://"))
            .replace("second:8080", second.url.trim_start_matches("http://"))
            .replace("listen 8080", &format!("listen 127.0.0.1:{port}"));
        let file = |name| folder.path().join(name);
        std::fs::write(file("nginx.conf"), config).unwrap();
        let globals = format!(
            "daemon off; master_process off; pid {};",
            file("pid").display()
        );
        let mut command = Command::new("nginx");
        command
            .args(["-e", "stderr", "-g", &globals, "-c"])
            .arg(file("nginx.conf"))
            .stderr(std::fs::File::create(file("log")).unwrap());
        Self {
            url: format!("http://127.0.0.1:{port}"),
            _process: Helper::start(&mut command, port),
            folder,
        }
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(self.folder.path().join("log")).unwrap()
    }
}
