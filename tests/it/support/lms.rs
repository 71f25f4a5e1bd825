//! A mock LMS on loopback. It signs launches, records every call, and can be told how to answer.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, LazyLock, Mutex};

use aws_lc_rs::encoding::AsDer;
use aws_lc_rs::rsa::{KeyPair, KeySize};
use base64::Engine;
use jsonwebtoken::{Algorithm, EncodingKey, Header};

use super::{Client, Fields, Reply, Server, Value, eventually, json};

pub const CLAIM: &str = "https://purl.imsglobal.org/spec/lti/claim/";
pub const GRADES: &str = "https://purl.imsglobal.org/spec/lti-ags/claim/endpoint";
const MEMBERS: &str = "https://purl.imsglobal.org/spec/lti-nrps/claim/namesroleservice";
const JWT_CLAIMS: [&str; 8] = ["iss", "aud", "azp", "sub", "iat", "exp", "nonce", "name"];
pub const INSTRUCTOR: &str = "http://purl.imsglobal.org/vocab/lis/v2/membership#Instructor";
pub const ALLOW_LOOPBACK: [&str; 2] = ["--lti-private-networks", "127.0.0.1"];

/// The platform's key, and a stranger's.
pub static KEYS: LazyLock<[EncodingKey; 2]> = LazyLock::new(|| {
    [(); 2].map(|()| {
        let der = base64::engine::general_purpose::STANDARD.encode(
            KeyPair::generate(KeySize::Rsa2048)
                .unwrap()
                .as_der()
                .unwrap()
                .as_ref(),
        );
        EncodingKey::from_rsa_pem(
            format!("-----BEGIN PRIVATE KEY-----\n{der}\n-----END PRIVATE KEY-----").as_bytes(),
        )
        .unwrap()
    })
});

/// The status line of an answer that never comes.
pub const HANG: &str = "hang";

#[derive(Clone, Debug)]
pub struct Call {
    /// The method, path and query.
    pub line: String,
    pub headers: HashMap<String, String>,
    /// JSON, or a form's fields.
    pub body: Value,
    pub bytes: Vec<u8>,
}

impl Call {
    /// Reports of progress go to the same URL.
    pub fn is_grade(&self) -> bool {
        self.body["gradingProgress"] == "FullyGraded"
    }
}

pub struct Answer {
    /// The status, with any header lines after it.
    head: String,
    body: String,
}

type Script = Box<dyn FnMut(&Call) -> Option<Answer> + Send>;

#[derive(Clone)]
pub struct Lms {
    pub url: String,
    calls: Arc<Mutex<Vec<Call>>>,
    script: Arc<Mutex<Script>>,
    columns: Arc<Mutex<Vec<Value>>>,
}

/// A browser between the login and the launch.
pub struct Halfway {
    pub browser: Client,
    pub request: HashMap<String, String>,
}

pub fn answer(head: &str, body: impl ToString) -> Option<Answer> {
    Some(Answer {
        head: head.into(),
        body: body.to_string(),
    })
}

/// A keyset with no `alg` or `use`, as Brightspace and Open edX publish.
pub fn keyset(kid: &str, key: &EncodingKey) -> Value {
    let jwk = json!(jsonwebtoken::jwk::Jwk::from_encoding_key(key, Algorithm::RS256).unwrap());
    json!({ "keys": [{ "kty": "RSA", "kid": kid, "n": jwk["n"], "e": jwk["e"] }] })
}

pub fn sign(claims: &Value, kid: &str, key: &EncodingKey) -> String {
    let mut header = Header::new(Algorithm::RS256);
    header.kid = Some(kid.into());
    jsonwebtoken::encode(&header, claims, key).unwrap()
}

fn read_call(stream: &TcpStream) -> Option<Call> {
    let mut reader = BufReader::new(stream);
    let head: Vec<String> = reader
        .by_ref()
        .lines()
        .map_while(Result::ok)
        .take_while(|line| !line.is_empty())
        .collect();
    let headers: HashMap<String, String> = head
        .iter()
        .filter_map(|line| line.split_once(": "))
        .map(|(name, value)| (name.to_lowercase(), value.into()))
        .collect();
    let mut bytes = vec![
        0;
        headers
            .get("content-length")
            .map_or(0, |length| length.parse().unwrap())
    ];
    reader.read_exact(&mut bytes).ok()?;
    let body = serde_json::from_slice(&bytes)
        .unwrap_or_else(|_| url::form_urlencoded::parse(&bytes).into_owned().collect());
    Some(Call {
        line: head.first()?.trim_end_matches(" HTTP/1.1").into(),
        headers,
        body,
        bytes,
    })
}

impl Lms {
    pub fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let lms = Self {
            url: format!("http://{}", listener.local_addr().unwrap()),
            calls: Arc::default(),
            script: Arc::new(Mutex::new(Box::new(|_| None))),
            columns: Arc::default(),
        };
        let serving = lms.clone();
        std::thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let lms = serving.clone();
                std::thread::spawn(move || lms.serve(stream));
            }
        });
        lms
    }

    fn serve(&self, mut stream: TcpStream) -> Option<()> {
        let call = read_call(&stream)?;
        let scripted = self.script.lock().unwrap()(&call);
        let Answer { head, body } = scripted.or_else(|| self.usual_answer(&call))?;
        self.calls.lock().unwrap().push(call);
        if head == HANG {
            // This returns when the caller gives up.
            return stream.read_exact(&mut [0]).ok();
        }
        let length = body.len();
        let head = format!("HTTP/1.1 {head}\r\nConnection: close\r\nContent-Length: {length}");
        write!(stream, "{head}\r\n\r\n{body}").ok()
    }

    /// The columns that a tool makes are under `/made`. As in Blackboard, they lose their
    /// link's id.
    fn usual_answer(&self, call: &Call) -> Option<Answer> {
        let mut columns = self.columns.lock().unwrap();
        let is_its = |column: &Value| call.line.contains(&column.text("id")[self.url.len()..]);
        let body = match call.line.as_str() {
            "GET /jwks" => keyset("first", &KEYS[0]),
            "GET /members" => json!({ "members": [] }),
            "GET /items" => json!(*columns),
            "POST /items" => {
                let id = format!("{}/made/{}", self.url, uuid::Uuid::new_v4());
                columns.push(json!({ "id": id, "resourceId": call.body["resourceId"] }));
                columns.last()?.clone()
            }
            line if line.contains("/made/") && !columns.iter().any(is_its) => {
                return answer("404 Not Found", "");
            }
            _ => json!({ "access_token": "service-token", "expires_in": 3600 }),
        };
        answer("200 OK", body)
    }

    pub fn delete_columns(&self) {
        self.columns.lock().unwrap().clear();
    }

    /// Answers that `script` doesn't give are the usual ones.
    pub fn follow(&self, script: impl FnMut(&Call) -> Option<Answer> + Send + 'static) {
        *self.script.lock().unwrap() = Box::new(script);
    }

    pub fn calls(&self, containing: &str) -> Vec<Call> {
        self.calls
            .lock()
            .unwrap()
            .iter()
            .filter(|call| call.line.contains(containing))
            .cloned()
            .collect()
    }

    pub fn grades(&self) -> Vec<Call> {
        let scores = self.calls("/scores");
        scores.into_iter().filter(Call::is_grade).collect()
    }

    /// Waits for the grade with this number, from 1.
    #[track_caller]
    pub fn score(&self, number: usize) -> Call {
        eventually(|| self.grades().into_iter().nth(number - 1))
    }

    /// Waits for a score with this `activityProgress`, and returns the latest.
    #[track_caller]
    pub fn report(&self, progress: &str) -> Call {
        let is_it = |call: &Call| call.body["activityProgress"] == progress;
        eventually(|| self.calls("/scores").into_iter().rfind(is_it))
    }

    /// Returns the platform's id.
    pub fn register(&self, server: &Server, extra: &str) -> String {
        let url = &self.url;
        let args = format!(
            "lti add --issuer {url} --client-id tool --auth-url {url}/auth \
             --token-url {url}/token/ --jwks-url {url}/jwks --deployment-id d1 {extra}"
        );
        server
            .db
            .cli(&args.split_whitespace().collect::<Vec<_>>(), "")
    }

    pub fn login(&self, server: &Server, extra: &str) -> Halfway {
        let reply = server.nobody().get(&format!(
            "/lti/login?iss={}&login_hint=a%2Bb&lti_message_hint=%7B%22x%22%7D{extra}",
            self.url
        ));
        let request = url::Url::parse(reply.header("location"))
            .unwrap_or_else(|_| panic!("{}", reply.text))
            .query_pairs()
            .into_owned()
            .collect();
        Halfway {
            browser: server.nobody().with_header(
                "cookie",
                reply.header("set-cookie").split(';').next().unwrap(),
            ),
            request,
        }
    }

    /// A launch by `user`, with `changes` laid over it.
    ///
    /// A name without a colon is an LTI claim, unless JWT has it.
    pub fn claims(&self, halfway: &Halfway, user: &str, changes: &Value) -> Value {
        let now = chrono::Utc::now().timestamp();
        let usual = json!({
            "iss": self.url,
            "aud": "tool",
            "sub": user,
            "iat": now,
            "exp": now + 60,
            "nonce": halfway.request["nonce"],
            "name": format!("{user} Example"),
            "version": "1.3.0",
            "message_type": "LtiResourceLinkRequest",
            "deployment_id": "d1",
            "roles": ["http://purl.imsglobal.org/vocab/lis/v2/membership#Learner"],
            "context": { "id": "course-1", "title": "Maths 4" },
            "resource_link": { "id": "link-1", "title": "Week 1" },
            "custom": { "game": "quiz", "max_attempts": "5" },
            GRADES: { "lineitem": format!("{}/items/7/lineitem?type_id=2", self.url) },
            MEMBERS: { "context_memberships_url": format!("{}/members", self.url) },
        });
        let full = |name: &str| {
            if name.contains(':') || JWT_CLAIMS.contains(&name) {
                name.into()
            } else {
                format!("{CLAIM}{name}")
            }
        };
        let all: HashMap<String, &Value> = [&usual, changes]
            .into_iter()
            .flat_map(|claims| claims.as_object().unwrap())
            .map(|(name, value)| (full(name), value))
            .collect();
        all.into_iter()
            .filter(|(_, value)| !value.is_null())
            .map(|(name, value)| (name, value.clone()))
            .collect()
    }

    pub fn launch(&self, server: &Server, user: &str, changes: Value) -> Reply {
        let halfway = self.login(server, "");
        halfway.post(&self.token(&halfway, user, &changes))
    }

    pub fn token(&self, halfway: &Halfway, user: &str, changes: &Value) -> String {
        sign(&self.claims(halfway, user, changes), "first", &KEYS[0])
    }

    /// Launches and exchanges the code. `tokens` holds the class and assignment ids too.
    pub fn arrive(&self, server: &Server, user: &str, changes: Value) -> Client {
        let code = self.launch(server, user, changes).code();
        let nobody = server.nobody();
        nobody.with_tokens(
            nobody
                .post("/v1/auth/launch", json!({ "code": code }))
                .is(200),
        )
    }
}

impl Halfway {
    pub fn post(&self, id_token: &str) -> Reply {
        self.browser.send(
            "POST",
            "/lti/launch",
            "application/x-www-form-urlencoded",
            format!("state={}&id_token={id_token}", self.request["state"]),
        )
    }
}

impl Reply {
    #[track_caller]
    pub fn code(&self) -> String {
        self.header("location")
            .split_once("#code=")
            .unwrap_or_else(|| panic!("{}", self.text))
            .1
            .into()
    }
}

impl Client {
    pub fn linked_assignment(&self) -> String {
        format!("/v1/assignments/{}", self.tokens.text("assignment_id"))
    }

    pub fn linked_class(&self, resource: &str) -> String {
        format!("/v1/classes/{}{resource}", self.tokens.text("class_id"))
    }

    /// Plays the launched quiz with this many wrong answers first.
    pub fn do_homework(&self, wrong: usize) {
        self.finish(self.attempt(&self.linked_assignment()).is(201), wrong);
    }
}
