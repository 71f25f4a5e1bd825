//! The server's settings. Each is a flag and an environment variable.

use std::net::IpAddr;

use clap::builder::BoolishValueParser;
use clap::{ArgAction, Args, ValueEnum};
use ipnet::IpNet;
use tracing::level_filters::LevelFilter;
use url::Url;

#[derive(Args, Clone)]
pub struct Config {
    /// The address and port to listen on
    #[arg(
        long,
        env = "ARITHMUS_LISTEN",
        default_value = "127.0.0.1:8080",
        global = true
    )]
    pub listen: String,

    /// sqlite://FILE or mysql://USER:PASSWORD@HOST/NAME; created and migrated on start
    #[arg(
        long,
        env = "ARITHMUS_DATABASE_URL",
        default_value = "sqlite://arithmus.db",
        hide_env_values = true,
        global = true
    )]
    pub database_url: String,

    /// Signs access tokens; at least 32 bytes [default: made on first start and kept in the
    /// database]
    #[arg(
        long,
        env = "ARITHMUS_JWT_SECRET",
        hide_env_values = true,
        global = true
    )]
    pub jwt_secret: Option<String>,

    /// Turn off for load tests
    #[arg(
        long,
        env = "ARITHMUS_RATE_LIMIT",
        default_value = "on",
        value_name = "on|off",
        action = ArgAction::Set,
        value_parser = BoolishValueParser::new(),
        hide_possible_values = true,
        global = true,
    )]
    pub rate_limit: bool,

    /// The URL at which users reach the server [default: from the listening address]
    #[arg(long, env = "ARITHMUS_PUBLIC_URL", value_parser = web_url, global = true)]
    pub public_url: Option<Url>,

    /// Origins whose pages may call the API, separated by commas, or *
    #[arg(
        long,
        env = "ARITHMUS_CORS_ORIGINS",
        value_delimiter = ',',
        value_parser = origin,
        global = true,
    )]
    pub cors_origins: Vec<String>,

    /// Addresses or ranges of proxies whose X-Forwarded-For is believed, separated by commas
    #[arg(
        long,
        env = "ARITHMUS_TRUSTED_PROXIES",
        value_delimiter = ',',
        value_parser = network,
        global = true,
    )]
    pub trusted_proxies: Vec<IpNet>,

    /// Erase guests who have been idle for this many days; 0 keeps them
    #[arg(
        long,
        env = "ARITHMUS_RETENTION_DAYS",
        default_value_t = 90,
        global = true
    )]
    pub retention_days: u16,

    /// Serve the reference client at /play
    #[arg(
        long,
        env = "ARITHMUS_PLAY",
        default_value = "on",
        value_name = "on|off",
        action = ArgAction::Set,
        value_parser = BoolishValueParser::new(),
        hide_possible_values = true,
        global = true,
    )]
    pub play: bool,

    /// Private addresses or ranges at which an LMS may be called, over HTTP too, separated by
    /// commas
    #[arg(
        long,
        env = "ARITHMUS_LTI_PRIVATE_NETWORKS",
        value_delimiter = ',',
        value_parser = network,
        global = true,
    )]
    pub lti_private_networks: Vec<IpNet>,

    /// Private addresses or ranges at which a webhook may be called, over HTTP too, separated by
    /// commas
    #[arg(
        long,
        env = "ARITHMUS_WEBHOOK_PRIVATE_NETWORKS",
        value_delimiter = ',',
        value_parser = network,
        global = true,
    )]
    pub webhook_private_networks: Vec<IpNet>,

    /// Serve Prometheus metrics at /metrics on this other address [default: none]
    #[arg(long, env = "ARITHMUS_METRICS_LISTEN", global = true)]
    pub metrics_listen: Option<String>,

    /// off, error, warn, info (a line for each request) or debug
    #[arg(
        long,
        env = "ARITHMUS_LOG_LEVEL",
        default_value = "info",
        global = true
    )]
    pub log_level: LevelFilter,

    #[arg(
        long,
        env = "ARITHMUS_LOG_FORMAT",
        value_enum,
        default_value = "auto",
        global = true
    )]
    pub log_format: LogFormat,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum LogFormat {
    /// Text on a terminal, otherwise JSON
    Auto,
    Json,
    Text,
}

impl Config {
    /// The base of every link, without a final slash.
    pub fn base_url(&self) -> String {
        match &self.public_url {
            Some(url) => url.as_str().trim_end_matches('/').into(),
            None => format!("http://{}", self.listen),
        }
    }
}

fn web_url(text: &str) -> Result<Url, &'static str> {
    let url = Url::parse(text.trim())
        .ok()
        .filter(|url| matches!(url.scheme(), "http" | "https") && url.query().is_none());
    url.ok_or("expected a URL such as https://maths.example.org")
}

fn origin(text: &str) -> Result<String, &'static str> {
    match text.trim() {
        any_or_none @ ("*" | "") => Ok(any_or_none.into()),
        text => web_url(text).map(|url| url.origin().ascii_serialization()),
    }
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    let text = text.trim();
    text.parse()
        .or_else(|_| text.parse::<IpAddr>().map(IpNet::from))
        .map_err(|_| "expected an address or a range such as 10.0.0.0/8")
}
