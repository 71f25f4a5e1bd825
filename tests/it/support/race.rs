//! Hosts, joins and follows races.

use std::io::{BufRead, BufReader, Lines};

use reqwest::blocking::Response;

use super::{Client, Fields, Reply, Value, an_answer, json, spec};

pub struct Race {
    pub host: Client,
    pub path: String,
    pub code: String,
}

#[derive(Clone)]
pub struct Racer {
    pub client: Client,
    /// The reply to their joining.
    pub entry: Value,
}

/// An open stream of server-sent events.
pub struct Stream {
    lines: Lines<BufReader<Response>>,
    pub heartbeats: usize,
}

impl Race {
    #[track_caller]
    pub fn open(host: &Client, form: Value) -> Self {
        let race = host.post("/v1/races", form).is(201);
        Self {
            host: host.clone(),
            path: format!("/v1/races/{}", race.text("id")),
            code: race.text("code"),
        }
    }

    pub fn at(&self, resource: &str) -> String {
        format!("{}{resource}", self.path)
    }

    pub fn try_join(&self, client: &Client) -> Reply {
        client.post("/v1/races/join", json!({ "code": self.code }))
    }

    #[track_caller]
    pub fn join(&self, client: &Client) -> Racer {
        Racer {
            client: client.clone(),
            entry: self.try_join(client).is(201),
        }
    }

    /// Such as `start`.
    #[track_caller]
    pub fn command(&self, name: &str) -> Value {
        let path = self.at(&format!("/{name}"));
        self.host.post(&path, json!({})).is(200)
    }

    #[track_caller]
    pub fn set(&self, settings: Value) -> Value {
        self.host.patch(&self.path, settings).is(200)
    }

    /// As its host sees it.
    #[track_caller]
    pub fn now(&self) -> Value {
        self.host.get(&self.path).is(200)
    }

    pub fn place_of(&self, racer: &Racer) -> String {
        self.at(&format!("/racers/{}", racer.entry.text("racer_id")))
    }

    #[track_caller]
    pub fn stream(&self, client: &Client, after: Option<i64>) -> Stream {
        self.try_stream(client, after).ok().unwrap()
    }

    /// The error is the status of a reply that is no stream.
    pub fn try_stream(&self, client: &Client, after: Option<i64>) -> Result<Stream, u16> {
        let client = match after {
            Some(id) => client.with_header("last-event-id", &id.to_string()),
            None => client.clone(),
        };
        let response = client.begin("GET", &self.at("/events"), "", "").unwrap();
        match response.status().as_u16() {
            200 => assert_eq!(response.headers()["content-type"], "text/event-stream"),
            status => return Err(status),
        }
        Ok(Stream {
            lines: BufReader::new(response).lines(),
            heartbeats: 0,
        })
    }
}

impl Racer {
    pub fn at(&self, resource: &str) -> String {
        format!("/v1/sessions/{}{resource}", self.entry.text("session_id"))
    }

    pub fn nickname(&self) -> String {
        self.entry.text("nickname")
    }

    #[track_caller]
    pub fn session(&self) -> Value {
        self.client.get(&self.at("")).is(200)
    }

    pub fn send(&self, answer: &str) -> Reply {
        let body = json!({ "answer": answer });
        self.client.post(&self.at("/answers"), body)
    }

    /// Reads their question, and types this.
    #[track_caller]
    pub fn types(&self, answer: &str) -> Value {
        self.session();
        self.send(answer).is(201)
    }

    #[track_caller]
    pub fn answer(&self, rightly: bool) -> Value {
        let answer = an_answer(&self.session()["question"], rightly);
        self.send(&answer).is(201)
    }
}

impl Stream {
    /// The lines of the next event or comment.
    fn frame(&mut self) -> Option<Vec<String>> {
        let mut frame = Vec::new();
        loop {
            match self.lines.next()?.ok()? {
                line if line.is_empty() => return Some(frame),
                line => frame.push(line),
            }
        }
    }

    pub fn wait_for_heartbeat(&mut self) {
        assert_eq!(self.frame().unwrap(), [": heartbeat"]);
    }

    /// Passes over events until one has the race in this state, and returns the race.
    #[track_caller]
    pub fn until(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        let found = self.find(|event| event.get("race").is_some_and(&is_wanted));
        found.expect("the stream ended")["race"].take()
    }
}

/// Each event's data, held to the OpenAPI document.
impl Iterator for Stream {
    type Item = Value;

    fn next(&mut self) -> Option<Value> {
        let frame = self.frame()?;
        let [id, name, data] = &frame[..] else {
            assert_eq!(frame, [": heartbeat"]);
            self.heartbeats += 1;
            assert!(self.heartbeats < 9, "nothing happened");
            return self.next();
        };
        let event: Value = serde_json::from_str(data.strip_prefix("data: ").unwrap()).unwrap();
        let schema = json!({ "$ref": "#/components/schemas/RaceEvent" });
        spec::validate(&schema, &event, "an event");
        assert_eq!(*id, format!("id: {}", event["number"]));
        assert_eq!(*name, format!("event: {}", event.text("type")));
        Some(event)
    }
}
