//! The one error type, and the catalogue of its codes.

use std::ops::Deref;

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::dice::DiceError;
use crate::games::Refusal;
use crate::maths::ExpressionError;
use crate::store::StoreError;

pub type Result<T> = std::result::Result<T, Error>;

macro_rules! codes {
    ($($variant:ident $status:literal $remedy:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
        #[serde(rename_all = "snake_case")]
        pub enum Code { $($variant,)* }

        impl Code {
            pub const ALL: &[Code] = &[$(Code::$variant,)*];

            pub fn status(self) -> u16 {
                match self { $(Code::$variant => $status,)* }
            }

            pub fn remedy(self) -> &'static str {
                match self { $(Code::$variant => $remedy,)* }
            }
        }
    };
}

codes! {
    MalformedJson 400 "Send one valid JSON object, in UTF-8.",
    BadRequest 400 "The request could not be read. Send it again, whole.",
    LaunchRefused 400 "An LMS launch failed a check. Its page names the setting to correct.",
    Unauthenticated 401 "Send `Authorization: Bearer` with an access token. `POST /v1/auth/guest` gives one.",
    TokenExpired 401 "The access token has expired. Get another from `POST /v1/auth/refresh`.",
    InvalidToken 401 "The token, key or code is unknown, used or revoked. Sign in again.",
    InvalidCredentials 401 "The username or password is wrong. Check them and try again.",
    Forbidden 403 "This kind of account can't do that. Sign in as one that can.",
    WrongPassword 403 "The current password is wrong. Check it and try again.",
    NotFound 404 "There is no such thing, or it is someone else's. Check the path and the id.",
    MethodNotAllowed 405 "Use one of the methods in the `Allow` header.",
    RequestTimeout 408 "The body took too long to arrive. Send it again.",
    VersionMismatch 409 "The session has moved on and nothing was done. Fetch it, then decide again.",
    StaleQuestion 409 "That question has been answered. Fetch the current one.",
    GameOver 409 "The game has ended. Start a new one.",
    CannotQuit 409 "A quiz can't be quit. Leave it and resume it later.",
    WrongAction 409 "This game doesn't take that action. See its rules.",
    CellLocked 409 "The cell is already right. Choose another.",
    TurnLimitReached 409 "The game has had all its turns. Quit it and start another.",
    TooManyOpenSessions 409 "Finish or quit a game first, such as the one in `session_id`.",
    NameTaken 409 "That name is in use. Choose another.",
    AssignmentNotOpen 409 "The assignment hasn't opened, or is past due. Ask the teacher.",
    NoAttemptsLeft 409 "Every attempt has been used. The teacher can allow more.",
    AttemptInProgress 409 "Resume the attempt in `session_id` before starting another.",
    LimitReached 409 "There is no room for another. Remove one first.",
    NotApplicable 409 "That can't be done to this resource as it stands. The detail says why.",
    Busy 409 "Other requests kept changing the same data, and nothing was done. Send it again.",
    BodyTooLarge 413 "Send a smaller body.",
    UnsupportedMediaType 415 "Send JSON, with `Content-Type: application/json`.",
    InvalidField 422 "Correct the fields listed in `errors`.",
    AgeOutOfRange 422 "The quiz is for ages 8 to 13. Offer another game.",
    UnreadableAnswer 422 "Nothing was marked. Show the detail to the player and let them type again.",
    InvalidExpression 422 "Correct the expression at `position`.",
    DivisionByZero 422 "The expression has no value. Change the divisor.",
    InvalidNotation 422 "Correct the dice notation at `position`.",
    TooComplex 422 "The input is past a limit on length, depth, size or work. Make it smaller.",
    IdempotencyKeyReused 422 "This key was used for a different request. Use a new key for each action.",
    InvalidRoster 422 "Nothing was imported. Correct the rows listed in `errors` and upload again.",
    RateLimited 429 "Too many requests. Wait for the seconds in `Retry-After`.",
    TooManyAttempts 429 "Too many wrong passwords for this account. Wait for the seconds in `Retry-After`.",
    Internal 500 "The server failed. Give its operator the request id.",
    LmsUnavailable 502 "The LMS refused or didn't answer. The detail says how.",
    Overloaded 503 "The server is too busy. Send the request again after `Retry-After`.",
    DatabaseUnavailable 503 "The database can't be used just now. Send the request again, under the same `Idempotency-Key`.",
}

/// One fault in a request. It has a pointer, a parameter or a row.
#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, Default, Serialize, ToSchema)]
pub struct FieldError {
    /// A JSON pointer into the body.
    pub pointer: Option<String>,
    /// The name of a query parameter or header.
    pub parameter: Option<String>,
    /// A row of an uploaded file, counted from 1 as a spreadsheet does.
    pub row: Option<u32>,
    pub detail: String,
}

#[derive(Debug, thiserror::Error)]
#[error("{}", self.cause.as_ref().unwrap_or(&self.detail))]
pub struct Error(Box<Details>);

#[derive(Debug)]
pub struct Details {
    pub code: Code,
    pub detail: String,
    pub errors: Vec<FieldError>,
    pub position: Option<usize>,
    pub session_id: Option<Uuid>,
    pub retry_after: Option<u64>,
    /// For the operator only.
    pub cause: Option<String>,
}

impl Deref for Error {
    type Target = Details;

    fn deref(&self) -> &Details {
        &self.0
    }
}

impl Code {
    pub fn because(self, detail: impl Into<String>) -> Error {
        let retry_after = (self == Code::Busy || self.status() == 503).then_some(1);
        Error(Box::new(Details {
            code: self,
            detail: detail.into(),
            errors: vec![],
            position: None,
            session_id: None,
            retry_after,
            cause: None,
        }))
    }
}

impl From<Code> for Error {
    fn from(code: Code) -> Self {
        code.because(code.remedy())
    }
}

impl Error {
    pub fn field(name: &str, reason: impl std::fmt::Display) -> Self {
        let reason = reason.to_string();
        let detail = if reason.contains(&format!("`{name}`")) { reason } else { format!("Check `{name}`. {reason}") };
        Code::InvalidField.because(detail).at(name)
    }

    pub fn parameter(name: &str, reason: impl std::fmt::Display) -> Self {
        let detail = format!("Check `{name}`. {reason}");
        Code::InvalidField.because(&detail).listing(vec![FieldError {
            parameter: Some(name.into()),
            detail,
            ..Default::default()
        }])
    }

    pub fn internal(cause: impl std::fmt::Display) -> Self {
        Error::from(Code::Internal).with(|details| details.cause = Some(cause.to_string()))
    }

    /// Points at a field of the body.
    pub fn at(self, field: &str) -> Self {
        let error =
            FieldError { pointer: Some(format!("/{field}")), detail: self.detail.clone(), ..Default::default() };
        self.listing(vec![error])
    }

    pub fn listing(self, errors: Vec<FieldError>) -> Self {
        self.with(|details| details.errors = errors)
    }

    pub fn with(mut self, change: impl FnOnce(&mut Details)) -> Self {
        change(&mut self.0);
        self
    }
}

impl From<StoreError> for Error {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::Conflict => Code::Busy.into(),
            StoreError::Overloaded => Code::Overloaded.into(),
            StoreError::Unavailable(cause) => {
                Error::from(Code::DatabaseUnavailable).with(|details| details.cause = Some(cause))
            }
            StoreError::Corrupt(_) => Error::internal(error),
        }
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        let as_code = |code: Code| code.because(refusal.to_string());
        match &refusal {
            Refusal::Invalid { field, reason } => Error::field(field, reason),
            Refusal::AgeOutOfRange => as_code(Code::AgeOutOfRange).at("age"),
            Refusal::Unreadable(_) => as_code(Code::UnreadableAnswer).at("answer"),
            Refusal::StaleQuestion => as_code(Code::StaleQuestion),
            Refusal::CellLocked => as_code(Code::CellLocked),
            Refusal::GameOver => as_code(Code::GameOver),
            Refusal::CannotQuit => as_code(Code::CannotQuit),
            Refusal::WrongAction(_) => as_code(Code::WrongAction),
            Refusal::TurnLimit => as_code(Code::TurnLimitReached),
        }
    }
}

impl From<ExpressionError> for Error {
    fn from(error: ExpressionError) -> Self {
        let (code, position) = match error {
            ExpressionError::Syntax { position, .. } => (Code::InvalidExpression, Some(position)),
            ExpressionError::DivisionByZero => (Code::DivisionByZero, None),
            ExpressionError::NoRemainder => return Error::field("remainder", error),
            ExpressionError::TooLong | ExpressionError::TooDeep | ExpressionError::TooLarge => (Code::TooComplex, None),
        };
        code.because(error.to_string()).at("expression").with(|details| details.position = position)
    }
}

impl From<DiceError> for Error {
    fn from(error: DiceError) -> Self {
        let (code, position) = match error {
            DiceError::Syntax { position, .. } | DiceError::Impossible { position, .. } => {
                (Code::InvalidNotation, Some(position))
            }
            DiceError::TooLarge(_) => (Code::TooComplex, None),
        };
        code.because(error.to_string()).at("notation").with(|details| details.position = position)
    }
}

/// Tidies a name from the given field of a request.
pub fn name_in(field: &str, typed: &str) -> Result<String> {
    crate::text::name(typed).map_err(|reason| Error::field(field, reason))
}

pub trait OrNotFound<T> {
    fn or_not_found(self) -> Result<T>;
}

impl<T> OrNotFound<T> for Option<T> {
    fn or_not_found(self) -> Result<T> {
        self.ok_or_else(|| Code::NotFound.into())
    }
}
