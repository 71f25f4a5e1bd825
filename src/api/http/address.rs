//! Works out a client's address, through the proxies that are trusted.

use std::net::{IpAddr, SocketAddr};

use actix_web::HttpRequest;

use super::Api;
use crate::model::Address;

/// The nearest hop that isn't a trusted proxy.
pub fn address(request: &HttpRequest) -> Address {
    let (Some(peer), Some(service)) = (request.peer_addr(), request.app_data::<Api>()) else {
        return Address::default();
    };
    let trusted = &service.config.trusted_proxies;
    let forwarded: Vec<&str> = request
        .headers()
        .get_all("x-forwarded-for")
        .filter_map(|value| value.to_str().ok())
        .collect();
    let hops = forwarded.iter().flat_map(|list| list.split(','));
    let mut hops = hops.rev().map_while(|hop| read_hop(hop.trim()));
    let mut client = peer.ip().to_canonical();
    while trusted.iter().any(|proxy| proxy.contains(&client))
        && let Some(hop) = hops.next()
    {
        client = hop.to_canonical();
    }
    client.into()
}

/// Some proxies add the client's port, or put an IPv6 address in brackets.
fn read_hop(hop: &str) -> Option<IpAddr> {
    match hop.parse::<SocketAddr>() {
        Ok(with_port) => Some(with_port.ip()),
        Err(_) => hop.trim_matches(['[', ']']).parse().ok(),
    }
}
