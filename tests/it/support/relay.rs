//! A TCP relay in front of MySQL, which makes it seem far away, counts round trips, and can be
//! pointed at another server as a failover would.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::{Duration, Instant};

pub struct Relay {
    /// For `Database::mysql`.
    pub url: String,
    shared: Arc<Shared>,
}

struct Shared {
    target: Mutex<String>,
    delay: Duration,
    /// What clients have sent since `watch`.
    heard: Mutex<Option<Vec<Sent>>>,
}

#[derive(Clone)]
pub struct Sent {
    /// The client's port.
    pub connection: u16,
    pub text: String,
}

fn address(url: &str) -> &str {
    url.rsplit('@').next().unwrap()
}

impl Relay {
    /// Each round trip to the server at `url` takes `delay` longer.
    pub fn to(url: &str, delay: Duration) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let shared = Arc::new(Shared {
            target: Mutex::new(address(url).into()),
            delay,
            heard: Mutex::default(),
        });
        let relay = Self {
            url: url.replace(address(url), &listener.local_addr().unwrap().to_string()),
            shared: shared.clone(),
        };
        thread::spawn(move || {
            for client in listener.incoming().flatten() {
                drop(join(client, &shared));
            }
        });
        relay
    }

    /// Connections that are open stay with the old server.
    pub fn point_at(&self, url: &str) {
        *self.shared.target.lock().unwrap() = address(url).into();
    }

    /// All that is sent to the server during `work`.
    pub fn watch(&self, work: impl FnOnce()) -> Vec<Sent> {
        *self.shared.heard.lock().unwrap() = Some(vec![]);
        work();
        self.shared.heard.lock().unwrap().take().unwrap()
    }
}

fn join(mut client: TcpStream, shared: &Arc<Shared>) -> std::io::Result<()> {
    let mut server = TcpStream::connect(&*shared.target.lock().unwrap())?;
    client.set_nodelay(true)?;
    server.set_nodelay(true)?;
    let connection = client.peer_addr()?.port();
    let mut to_client = client.try_clone()?;
    let mut to_server = server.try_clone()?;
    let (send, on_the_way) = mpsc::channel();
    let shared = shared.clone();
    thread::spawn(move || {
        let mut buffer = vec![0; 256 * 1024];
        while let Ok(length @ 1..) = client.read(&mut buffer) {
            if let Some(heard) = shared.heard.lock().unwrap().as_mut() {
                let text = String::from_utf8_lossy(&buffer[..length]).into();
                heard.push(Sent { connection, text });
            }
            drop(send.send((Instant::now() + shared.delay, buffer[..length].to_vec())));
        }
    });
    thread::spawn(move || {
        for (arrival, bytes) in on_the_way {
            thread::sleep(arrival.saturating_duration_since(Instant::now()));
            drop(to_server.write_all(&bytes));
        }
        drop(to_server.shutdown(Shutdown::Both));
    });
    thread::spawn(move || {
        drop(std::io::copy(&mut server, &mut to_client));
        drop(to_client.shutdown(Shutdown::Both));
    });
    Ok(())
}
