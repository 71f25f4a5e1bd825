//! Where a request came from.

use std::fmt;
use std::net::IpAddr;

use ipnet::IpNet;

/// An IPv6 client has a whole /64, so that counts as one address.
#[derive(Clone, Copy, Debug, Default, Hash)]
pub struct Address(IpNet);

impl From<IpAddr> for Address {
    fn from(client: IpAddr) -> Self {
        let prefix_length = if client.is_ipv4() { 32 } else { 64 };
        Self(IpNet::new_assert(client, prefix_length).trunc())
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
