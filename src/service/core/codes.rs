//! Each error code, with its HTTP status. Its remedy is in the catalogue, under `code_` and its
//! name.

use serde::Serialize;

use crate::locales::{Phrase, t};

macro_rules! codes {
    ($($variant:ident: $status:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
        #[serde(rename_all = "snake_case")]
        pub enum Code { $($variant,)* }

        impl Code {
            pub const ALL: &[Code] = &[$(Code::$variant,)*];

            pub fn status(self) -> u16 {
                match self { $(Code::$variant => $status,)* }
            }

            pub fn remedy(self) -> Phrase {
                match self { $(Code::$variant => pastey::paste!(t!([<code_ $variant:snake>])),)* }
            }
        }
    };
}

codes! {
    MalformedJson: 400,
    BadRequest: 400,
    LaunchRefused: 400,
    Unauthenticated: 401,
    TokenExpired: 401,
    InvalidToken: 401,
    InvalidCredentials: 401,
    Forbidden: 403,
    WrongPassword: 403,
    LaunchRequired: 403,
    NotFound: 404,
    MethodNotAllowed: 405,
    RequestTimeout: 408,
    VersionMismatch: 409,
    StaleQuestion: 409,
    BetweenQuestions: 409,
    GameOver: 409,
    CannotQuit: 409,
    WrongAction: 409,
    CellLocked: 409,
    TurnLimitReached: 409,
    TooManyOpenSessions: 409,
    NameTaken: 409,
    ExternalIdTaken: 409,
    AssignmentNotOpen: 409,
    NoAttemptsLeft: 409,
    AttemptInProgress: 409,
    RaceLocked: 409,
    LimitReached: 409,
    NotApplicable: 409,
    Busy: 409,
    CursorExpired: 410,
    BodyTooLarge: 413,
    UnsupportedMediaType: 415,
    InvalidField: 422,
    AgeOutOfRange: 422,
    UnreadableAnswer: 422,
    InvalidExpression: 422,
    DivisionByZero: 422,
    InvalidNotation: 422,
    TooComplex: 422,
    IdempotencyKeyReused: 422,
    InvalidRoster: 422,
    RateLimited: 429,
    TooManyAttempts: 429,
    TooManyStreams: 429,
    Internal: 500,
    LmsUnavailable: 502,
    Overloaded: 503,
    DatabaseUnavailable: 503,
}
