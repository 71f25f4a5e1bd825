//! The Node.js servers that Arithmus is compared with.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use crate::support::Database;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/server/peers");

pub struct Peer {
    pub url: String,
    node: Child,
    _data: Database,
}

impl Peer {
    pub fn start(script: &str) -> Self {
        if !Path::new(FOLDER).join("node_modules").exists() {
            let installed = Command::new("npm")
                .args(["ci", "--silent"])
                .current_dir(FOLDER)
                .status();
            assert!(installed.expect("the peers need npm").success());
        }
        let data = Database::sqlite();
        let mut node = Command::new("node")
            .arg(script)
            .arg(data.file("peer.db"))
            .current_dir(FOLDER)
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(node.stdout.take().unwrap()).lines();
        Self {
            url: lines.next().unwrap().unwrap(),
            node,
            _data: data,
        }
    }

    pub fn process_id(&self) -> u32 {
        self.node.id()
    }
}

impl Drop for Peer {
    fn drop(&mut self) {
        drop(self.node.kill().and_then(|()| self.node.wait()));
    }
}
