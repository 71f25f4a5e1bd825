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
