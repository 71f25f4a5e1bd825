//! The socket that the server listens on.

use std::io;
use std::net::TcpListener;

use socket2::Socket;

/// A whole school may connect in the same instant. The system may hold this lower.
const BACKLOG: i32 = 4096;

pub fn bind(address: &str) -> Result<TcpListener, String> {
    listen(address).map_err(|error| format!("can't listen on {address}: {error}"))
}

fn listen(address: &str) -> io::Result<TcpListener> {
    let socket = Socket::from(TcpListener::bind(address)?);
    // Listening again only sets the backlog.
    socket.listen(BACKLOG)?;
    // Connections inherit this, which drops a client that stops reading its reply.
    #[cfg(target_os = "linux")]
    socket.set_tcp_user_timeout(Some(std::time::Duration::from_secs(30)))?;
    Ok(socket.into())
}

/// The usual limit of 1,024 open files would let one client use up every connection.
pub fn allow_many_connections() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, getrlimit, setrlimit};
        let mut limit = getrlimit(Resource::Nofile);
        limit.current = limit.maximum;
        // Where that is refused, the server works within the limit that it has.
        let _ = setrlimit(Resource::Nofile, limit);
    }
}
