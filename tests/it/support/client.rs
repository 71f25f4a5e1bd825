//! An HTTP client that holds every reply to the OpenAPI document.

use std::sync::LazyLock;

use reqwest::blocking;
use reqwest::header::HeaderMap;

use super::{Fields, Server, Value, spec};

static HTTP: LazyLock<blocking::Client> = LazyLock::new(|| {
    let builder = blocking::Client::builder()
        .no_proxy()
        .redirect(reqwest::redirect::Policy::none())
        .pool_max_idle_per_host(0);
    builder
        .timeout(std::time::Duration::from_secs(120))
        .build()
        .unwrap()
});

#[derive(Clone)]
pub struct Client {
    pub(super) url: String,
    pub(super) headers: Vec<(String, String)>,
    /// The reply that signed this client in.
    pub tokens: Value,
}

pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
    pub json: Value,
}

impl Client {
    pub fn new(url: &str) -> Self {
        Self {
            url: url.into(),
            headers: vec![],
            tokens: Value::Null,
        }
    }

    pub fn with_header(&self, name: &str, value: &str) -> Self {
        let mut client = self.clone();
        client.headers.retain(|(other, _)| other != name);
        client.headers.push((name.into(), value.into()));
        client
    }

    pub fn with_bearer(&self, token: &str) -> Self {
        self.with_header("authorization", &format!("Bearer {token}"))
    }

    pub fn with_tokens(&self, tokens: Value) -> Self {
        Self {
            tokens: tokens.clone(),
            ..self.with_bearer(&tokens.text("access_token"))
        }
    }

    pub fn with_key(&self, key: &str) -> Self {
        self.with_header("idempotency-key", key)
    }

    pub fn via(&self, server: &Server) -> Self {
        Self {
            url: server.url.clone(),
            ..self.clone()
        }
    }

    pub fn id(&self) -> String {
        self.tokens["user"].text("id")
    }

    pub fn get(&self, path: &str) -> Reply {
        self.send("GET", path, "", "")
    }

    pub fn delete(&self, path: &str) -> Reply {
        self.send("DELETE", path, "", "")
    }

    pub fn post(&self, path: &str, body: Value) -> Reply {
        self.send("POST", path, "application/json", body.to_string())
    }

    pub fn patch(&self, path: &str, body: Value) -> Reply {
        self.send("PATCH", path, "application/json", body.to_string())
    }

    pub fn send(
        &self,
        method: &str,
        path: &str,
        content_type: &str,
        body: impl Into<Vec<u8>>,
    ) -> Reply {
        self.try_send(method, path, content_type, body).unwrap()
    }

    /// Returns as soon as the reply's headers have come.
    pub fn begin(
        &self,
        method: &str,
        path: &str,
        content_type: &str,
        body: impl Into<Vec<u8>>,
    ) -> reqwest::Result<blocking::Response> {
        let request = HTTP.request(method.parse().unwrap(), format!("{}{path}", self.url));
        let request = if content_type.is_empty() {
            request
        } else {
            request
                .header("content-type", content_type)
                .body(body.into())
        };
        self.headers
            .iter()
            .fold(request, |request, (name, value)| {
                request.header(name, value)
            })
            .send()
    }

    pub fn try_send(
        &self,
        method: &str,
        path: &str,
        content_type: &str,
        body: impl Into<Vec<u8>>,
    ) -> reqwest::Result<Reply> {
        let response = self.begin(method, path, content_type, body)?;
        let status = response.status().as_u16();
        let headers = response.headers().clone();
        let text = String::from_utf8_lossy(&response.bytes()?).into_owned();
        let reply = Reply {
            status,
            headers,
            json: serde_json::from_str(&text).unwrap_or_default(),
            text,
        };
        // A proxy's own errors aren't in the document.
        if !(reply.status == 502 && reply.header("server").starts_with("nginx")) {
            spec::check(method, path, &reply);
        }
        Ok(reply)
    }

    /// Every item of a list, following its cursors.
    pub fn all(&self, path: &str) -> Vec<Value> {
        let mut items = vec![];
        let mut cursor = String::new();
        loop {
            let page = self
                .get(&format!(
                    "{path}{}cursor={cursor}",
                    if path.contains('?') { '&' } else { '?' }
                ))
                .is(200);
            items.extend(page.list("items").iter().cloned());
            let Some(next) = page["next_cursor"].as_str() else {
                return items;
            };
            cursor = next.into();
        }
    }
}

impl Reply {
    #[track_caller]
    pub fn is(self, status: u16) -> Value {
        assert_eq!(self.status, status, "{}", self.text);
        self.json
    }

    #[track_caller]
    pub fn refused(self, status: u16, code: &str) -> Value {
        assert_eq!(self.status, status, "{}", self.text);
        assert_eq!(self.json["code"].as_str(), Some(code), "{}", self.text);
        assert_eq!(self.header("content-type"), "application/problem+json");
        self.json
    }

    #[track_caller]
    pub fn blames(self, pointer: &str) {
        let problem = self.refused(422, "invalid_field");
        assert_eq!(problem["errors"][0]["pointer"], pointer, "{problem}");
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers
            .get(name)
            .map_or("", |value| value.to_str().unwrap())
    }
}

/// Sends the requests from a thread each.
pub fn at_once(count: usize, send: impl Fn(usize) -> Reply + Sync) -> Vec<Reply> {
    let send = &send;
    std::thread::scope(|scope| {
        (0..count)
            .map(|at| scope.spawn(move || send(at)))
            .collect::<Vec<_>>()
            .into_iter()
            .map(|thread| thread.join().unwrap())
            .collect()
    })
}
