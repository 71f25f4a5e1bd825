//! A database that a release wrote keeps opening.

mod recording;
mod release_1;
mod release_2;

use std::fs;
use std::sync::Arc;

use crate::support::lms::{ALLOW_LOOPBACK, Lms};
use crate::support::{Client, Database, Fields, Server, Value, json};

/// What `record_a_fixture` wrote for a release.
struct Release {
    /// How many it had.
    migrations: usize,
    rows: &'static str,
    replies: &'static str,
}

impl Release {
    fn database(&self) -> Arc<Database> {
        let db = Arc::new(Database::new());
        let (engine, settings) = if db.is_mysql() {
            db.create();
            (
                "mysql",
                "SET sql_mode = 'NO_BACKSLASH_ESCAPES', foreign_key_checks = 0;",
            )
        } else {
            fs::write(db.file("test.db"), "").unwrap();
            ("sqlite", "PRAGMA foreign_keys = OFF;")
        };
        let folder = fs::read_dir(format!("migrations/{engine}")).unwrap();
        let mut scripts = Vec::from_iter(folder.map(|entry| entry.unwrap().path()));
        scripts.sort();
        let read = |script| fs::read_to_string(script).unwrap();
        let schema = String::from_iter(scripts[..self.migrations].iter().map(read));
        db.sql(&format!(
            "{settings} {schema} \
             CREATE TABLE schema_migrations (version BIGINT NOT NULL PRIMARY KEY); \
             BEGIN; {} COMMIT;",
            self.rows
        ));
        db
    }

    fn expected(&self) -> Value {
        serde_json::from_str(self.replies).unwrap()
    }

    fn assert_opens_whole(&self, db: Arc<Database>) {
        let expected = self.expected();
        let server = Server::on(db, &ALLOW_LOOPBACK);
        let lms = Lms::start();
        let admin = sign_in(&server, &expected["admin"]);
        let pupil = sign_in(&server, &expected["pupil"]);
        for (path, reply) in expected["replies"].as_object().unwrap() {
            assert_holds(&admin.get(path).is(200), reply, path);
        }
        assert_eq!(keyed_roll(&pupil), expected["roll"]);

        let open = pupil.all("/v1/sessions?status=active");
        assert_eq!(open.len(), 5);
        for session in open
            .iter()
            .map(|summary| pupil.get(&summary.at("")).is(200))
        {
            let ended = match session.text("game").as_str() {
                "puzzle" => pupil.solve(&session)["session"].take(),
                "battle" => pupil.attack(&session, "1000d20").is(201)["session"].take(),
                _ => pupil.finish(session, 0),
            };
            assert!(ended["finished_at"].is_string());
        }
        server.db.sql(&format!(
            "UPDATE lti_platforms SET issuer = '{0}', auth_url = '{0}/auth', \
         jwks_url = '{0}/jwks', token_url = '{0}/token'",
            lms.url
        ));
        let launched = lms.arrive(&server, "Launched", json!({}));
        assert_holds(
            &launched.get(&launched.linked_assignment()).is(200),
            &expected["link"],
            "link",
        );
    }
}

/// Later releases may add fields, clocks move on, and signing in leaves its own trace.
#[track_caller]
fn assert_holds(now: &Value, then: &Value, place: &str) {
    match then {
        Value::Object(fields) => {
            for (name, field) in fields {
                match name.as_str() {
                    "seconds_left" | "last_seen_at" | "signed_in_from" => {}
                    "skills" if place.ends_with(".mastery") => {
                        assert_skills_hold(&now[name], field)
                    }
                    _ => assert_holds(&now[name], field, &format!("{place}.{name}")),
                }
            }
        }
        Value::Array(list) => {
            for (at, item) in list.iter().enumerate() {
                assert_holds(&now[at], item, place);
            }
        }
        _ => assert_eq!(now, then, "{place}"),
    }
}

/// New skills stand among the old. Release 1 let other skills move a level, which put two wrong.
fn assert_skills_hold(now: &Value, then: &Value) {
    for mut old in then.as_array().unwrap().iter().cloned() {
        let code = old.text("skill");
        match (code.as_str(), &old["correct"], &old["tries"]) {
            ("add_within_100", right, tries) if *right == 6 && *tries == 9 => {
                old["level"] = json!("learning");
            }
            ("simplify_fractions", right, tries) if *right == 4 && *tries == 5 => {
                old["level"] = json!("secure");
            }
            // Nothing is stored for an untried skill, so its rating is each release's own guess.
            (_, _, tries) if *tries == 0 => {
                let fields = old.as_object_mut().unwrap();
                fields.retain(|name, _| !matches!(name.as_str(), "rating" | "chance"));
            }
            _ => {}
        }
        let mut skills = now.as_array().unwrap().iter();
        let skill = skills.find(|skill| skill["skill"] == code).unwrap();
        // A skill that was split has a narrower name.
        old["name"] = skill["name"].clone();
        assert_holds(skill, &old, &code);
    }
}

fn keyed_roll(player: &Client) -> Value {
    player
        .with_key("fixture")
        .post("/v1/rolls", json!({ "notation": "{4d6!kh3, 10}kh1" }))
        .is(201)
}

fn sign_in(server: &Server, credentials: &Value) -> Client {
    let reply = server.nobody().post("/v1/auth/login", credentials.clone());
    server.nobody().with_tokens(reply.is(200))
}
