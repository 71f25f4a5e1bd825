//! The only way out to the network: limited in time, never redirected, and only to allowed
//! addresses.

use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use ipnet::IpNet;
use reqwest::dns::{Addrs, Name, Resolve, Resolving};
use reqwest::{Client, Method, RequestBuilder};
use url::{Host, Url};

const TIME_LIMIT: Duration = Duration::from_secs(10);
/// Ranges that aren't the public internet, with IPv6 ranges that can wrap them.
const RESERVED: [&str; 17] = [
    "0.0.0.0/8",
    "10.0.0.0/8",
    "100.64.0.0/10",
    "127.0.0.0/8",
    "169.254.0.0/16",
    "172.16.0.0/12",
    "192.0.0.0/22",
    "192.88.99.0/24",
    "192.168.0.0/16",
    "198.18.0.0/15",
    "224.0.0.0/3",
    "::/3",
    "2001::/23",
    "2001:db8::/32",
    "2002::/16",
    "4000::/2",
    "8000::/1",
];

/// Why a call got no reply.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{self:?}")]
pub enum Failure {
    NotAUrl,
    /// The address or name that the guard refused.
    NotAllowed(String),
    TooSlow,
    /// The deepest cause, which leaves out the URL.
    Unreachable(String),
}

impl From<&reqwest::Error> for Failure {
    fn from(error: &reqwest::Error) -> Self {
        if error.is_timeout() {
            return Self::TooSlow;
        }
        let mut cause: &(dyn std::error::Error + 'static) = error;
        while let Some(deeper) = cause.source() {
            cause = deeper;
        }
        let by_guard = cause.downcast_ref::<Self>().cloned();
        by_guard.unwrap_or_else(|| Self::Unreachable(cause.to_string()))
    }
}

impl From<reqwest::Error> for Failure {
    fn from(error: reqwest::Error) -> Self {
        Self::from(&error.without_url())
    }
}

#[derive(Clone)]
struct Guard {
    private: Arc<[IpNet]>,
    https: bool,
}

impl Guard {
    fn allows(&self, address: IpAddr) -> bool {
        let address = address.to_canonical();
        let mut reserved = RESERVED.iter().flat_map(|range| range.parse::<IpNet>());
        let is_public = !reserved.any(|range| range.contains(&address));
        (self.https && is_public) || self.private.iter().any(|range| range.contains(&address))
    }
}

/// Names are checked as they are resolved for the connection, so one can't change its address in
/// between.
impl Resolve for Guard {
    fn resolve(&self, name: Name) -> Resolving {
        let guard = self.clone();
        Box::pin(async move {
            let allowed: Vec<SocketAddr> = tokio::net::lookup_host((name.as_str(), 0))
                .await?
                .filter(|to| guard.allows(to.ip()))
                .collect();
            if allowed.is_empty() {
                return Err(Failure::NotAllowed(name.as_str().into()).into());
            }
            Ok(Box::new(allowed.into_iter()) as Addrs)
        })
    }
}

pub struct Outbound {
    private: Arc<[IpNet]>,
    /// For HTTP, then HTTPS. They are built on first use, since loading certificates would slow
    /// every start.
    clients: [OnceLock<reqwest::Result<Client>>; 2],
}

impl Outbound {
    pub fn new(private: &[IpNet]) -> Self {
        Self {
            private: private.into(),
            clients: Default::default(),
        }
    }

    /// Refuses what could never be called, without looking any name up.
    pub fn check(&self, url: &str) -> Result<Url, Failure> {
        let url = web_url(url)?;
        let guard = self.guard_for(&url);
        let is_allowed = match url.host() {
            Some(Host::Ipv4(address)) => guard.allows(address.into()),
            Some(Host::Ipv6(address)) => guard.allows(address.into()),
            _ => guard.https || !guard.private.is_empty(),
        };
        if !is_allowed {
            return Err(Failure::NotAllowed(
                url.host_str().unwrap_or_default().into(),
            ));
        }
        Ok(url)
    }

    pub fn request(&self, method: Method, url: &str) -> Result<RequestBuilder, Failure> {
        let url = self.check(url)?;
        let guard = self.guard_for(&url);
        let client = self.clients[usize::from(guard.https)].get_or_init(|| new_client(guard));
        Ok(client.as_ref()?.request(method, url))
    }

    fn guard_for(&self, url: &Url) -> Guard {
        Guard {
            private: self.private.clone(),
            https: url.scheme() == "https",
        }
    }
}

fn new_client(guard: Guard) -> reqwest::Result<Client> {
    Client::builder()
        .no_proxy()
        .redirect(reqwest::redirect::Policy::none())
        .timeout(TIME_LIMIT)
        .user_agent(concat!("Arithmus/", env!("CARGO_PKG_VERSION")))
        .dns_resolver(guard)
        .build()
}

pub fn web_url(text: &str) -> Result<Url, Failure> {
    let url = Url::parse(text)
        .ok()
        .filter(|url| matches!(url.scheme(), "http" | "https") && text.len() <= 2048);
    url.ok_or(Failure::NotAUrl)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_public_https_and_listed_networks_are_allowed() {
        let allows = |https, address: &str| {
            Guard {
                private: ["10.1.0.0/16".parse().unwrap()].into(),
                https,
            }
            .allows(address.parse().unwrap())
        };
        for address in [
            "127.0.0.1",
            "0.0.0.0",
            "10.2.0.1",
            "169.254.0.1",
            "172.31.0.1",
            "100.64.0.1",
            "255.255.255.255",
            "::1",
            "::ffff:192.168.0.1",
            "fd00::1",
            "fe80::1",
            "64:ff9b::a00:1",
            "2002:a00:1::",
        ] {
            assert!(!allows(true, address), "{address}");
        }
        for address in ["11.0.0.1", "2400::1"] {
            assert!(
                allows(true, address) && !allows(false, address),
                "{address}"
            );
        }
        assert!(allows(true, "10.1.2.3") && allows(false, "10.1.2.3"));
    }

    #[test]
    fn a_forbidden_url_is_refused_before_any_request_is_built() {
        for url in [
            "https://127.0.0.1/",
            "https://2130706433/",
            "https://0x7f.1/",
            "https://[::ffff:127.0.0.1]/",
            "http://portal.example/",
            "file:///etc/hosts",
            "nonsense",
        ] {
            assert!(
                Outbound::new(&[]).request(Method::GET, url).is_err(),
                "{url}"
            );
        }
    }
}
