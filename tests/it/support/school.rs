//! Sets up staff, classes and pupils as their users would.

use super::{Client, Fields, Reply, Server, Value, json};

pub struct Class {
    pub teacher: Client,
    pub path: String,
    pub code: String,
}

impl Server {
    pub fn staff(&self, role: &str, username: &str, school: &str) -> Client {
        self.db.cli(
            &["user", "add", "--role", role, "--school", school, username],
            "correct horse\n",
        );
        let form = json!({ "username": username, "password": "correct horse" });
        let tokens = self.nobody().post("/v1/auth/login", form).is(200);
        self.nobody().with_tokens(tokens)
    }

    pub fn class(&self) -> Class {
        Class::new(&self.staff("teacher", "teacher", "Default"))
    }

    /// The school year of the skill with this code.
    pub fn year_of(&self, skill: &Value) -> i64 {
        let skills = self.nobody().all("/v1/skills");
        let listed = skills.iter().find(|it| it["skill"] == *skill);
        listed.unwrap().int("year")
    }
}

/// A time after all that has happened so far, and already past.
pub fn just_now() -> Value {
    let pause = || std::thread::sleep(std::time::Duration::from_millis(2));
    pause();
    let time = json!(chrono::Utc::now());
    pause();
    time
}

pub fn in_days(days: i64) -> Value {
    let time = chrono::Utc::now() + chrono::TimeDelta::days(days);
    time.to_rfc3339_opts(chrono::SecondsFormat::Secs, true)
        .into()
}

impl Class {
    pub fn new(teacher: &Client) -> Self {
        let class = teacher
            .post("/v1/classes", json!({ "name": "Year 4" }))
            .is(201);
        Self {
            teacher: teacher.clone(),
            path: format!("/v1/classes/{}", class.text("id")),
            code: class.text("class_code"),
        }
    }

    pub fn at(&self, resource: &str) -> String {
        format!("{}{resource}", self.path)
    }

    pub fn id(&self) -> &str {
        self.path.rsplit('/').next().unwrap()
    }

    /// The same class, in someone else's hands.
    pub fn run_by(&self, caller: &Client) -> Self {
        Self {
            teacher: caller.clone(),
            path: self.path.clone(),
            code: self.code.clone(),
        }
    }

    pub fn upload(&self, file: impl Into<Vec<u8>>) -> Reply {
        self.upload_with("", file)
    }

    pub fn upload_with(&self, query: &str, file: impl Into<Vec<u8>>) -> Reply {
        let path = self.at(&format!("/roster?{query}"));
        self.teacher.send("POST", &path, "text/csv", file)
    }

    /// Uploads a list, and returns its first pupil.
    #[track_caller]
    pub fn enrol(&self, file: &str) -> Value {
        self.upload(file).is(201)["pupils"][0].take()
    }

    pub fn pupils(&self) -> Vec<Value> {
        self.teacher.all(&self.at("/pupils"))
    }

    /// The path of a pupil in this class.
    pub fn member(&self, pupil: &Value) -> String {
        self.at(&format!("/pupils/{}", pupil.text("id")))
    }

    pub fn sign_in(&self, card: &Value) -> Reply {
        self.teacher.post(
            "/v1/auth/login",
            json!({
                "class_code": self.code,
                "username": card["username"],
                "password": card["secret_words"],
            }),
        )
    }

    /// A new pupil, signed in.
    pub fn pupil(&self, given_name: &str) -> Client {
        let card = self
            .teacher
            .post(
                &self.at("/pupils"),
                json!({ "given_name": given_name, "family_name": "Example" }),
            )
            .is(201);
        self.teacher.with_tokens(self.sign_in(&card).is(200))
    }

    /// Returns the assignment's path.
    pub fn assign(&self, assignment: Value) -> String {
        let created = self.teacher.post(&self.at("/assignments"), assignment);
        format!("/v1/assignments/{}", created.is(201).text("id"))
    }

    pub fn remove(&self, pupil: &Client) {
        self.teacher.delete(&self.place_of(pupil)).is(204);
    }

    /// The path of a signed-in pupil in this class.
    pub fn place_of(&self, pupil: &Client) -> String {
        self.at(&format!("/pupils/{}", pupil.id()))
    }

    #[track_caller]
    pub fn edit(&self, assignment: &str, fields: Value) -> Value {
        self.teacher.patch(assignment, fields).is(200)
    }

    pub fn allow(&self, assignment: &str, pupil: &Client, allowance: Value) -> Reply {
        let path = format!("{assignment}/pupils/{}", pupil.id());
        self.teacher
            .send("PUT", &path, "application/json", allowance.to_string())
    }

    /// One cell of the gradebook.
    #[track_caller]
    pub fn result(&self, assignment: &str, pupil: &Client) -> Value {
        let book = self.report("/gradebook");
        let row = book
            .list("pupils")
            .iter()
            .find(|row| row["id"] == pupil.id());
        let mut results = row.unwrap().list("grades").iter();
        let is_its = |result: &&Value| assignment.ends_with(&result.text("assignment_id"));
        results.find(is_its).unwrap().clone()
    }

    /// The same cell in short, such as `40 late`.
    #[track_caller]
    pub fn mark(&self, assignment: &str, pupil: &Client) -> String {
        let result = self.result(assignment, pupil);
        let grade = result["grade"].as_f64().map(|grade| format!("{grade} "));
        grade.unwrap_or_default() + &result.text("status")
    }

    pub fn report(&self, resource: &str) -> Value {
        self.teacher.get(&self.at(resource)).is(200)
    }
}

impl Client {
    pub fn attempt(&self, assignment: &str) -> Reply {
        self.post(&format!("{assignment}/attempts"), json!({ "age": 9 }))
    }

    pub fn api_key(&self, scopes: Value) -> Client {
        let key = self
            .post(
                "/v1/api-keys",
                json!({ "name": "Portal", "scopes": scopes }),
            )
            .is(201);
        Client {
            tokens: key.clone(),
            ..self.with_bearer(&key.text("key"))
        }
    }
}
