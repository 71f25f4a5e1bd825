//! The one error type.

use std::ops::Deref;

use serde::Serialize;
use utoipa::ToSchema;

use super::codes::Code;
use crate::dice::DiceError;
use crate::games::Refusal;
use crate::locales::{Locale, Text, t};
use crate::maths::ExpressionError;
use crate::model::SessionId;
use crate::roster::Reading;
use crate::store::StoreError;

pub type Result<T> = std::result::Result<T, Error>;

/// One fault in a request. It has a pointer, a parameter or a row, or the last two.
#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, Default, Serialize, ToSchema)]
pub struct FieldError {
    /// A JSON pointer into the body.
    pub pointer: Option<String>,
    /// The name of a query parameter or header. For a roster, the one that would settle this.
    pub parameter: Option<String>,
    /// A row of an uploaded file, counted from 1 as a spreadsheet does.
    pub row: Option<u32>,
    #[serde(serialize_with = "crate::locales::in_words")]
    #[schema(value_type = String)]
    pub detail: Text,
    /// The detail without its "Check `field`.", to show beside the field in a form.
    pub reason: Option<String>,
}

#[derive(Debug, thiserror::Error)]
#[error("{}", self.for_the_log())]
pub struct Error(Box<Details>);

#[derive(Debug)]
pub struct Details {
    pub code: Code,
    pub detail: Text,
    pub errors: Vec<FieldError>,
    pub position: Option<usize>,
    pub session_id: Option<SessionId>,
    pub reading: Option<Reading>,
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
    pub fn because(self, detail: impl Into<Text>) -> Error {
        let retry_after = (self == Code::Busy || self.status() == 503).then_some(1);
        Error(Box::new(Details {
            code: self,
            detail: detail.into(),
            errors: vec![],
            position: None,
            session_id: None,
            reading: None,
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
    pub fn field(name: &str, reason: impl Into<Text>) -> Self {
        let reason = reason.into();
        let words = reason.to_string();
        if words.contains(&format!("`{name}`")) {
            return Code::InvalidField.because(reason).at(name);
        }
        let detail = t!(check_field, field = name, reason);
        let error = Code::InvalidField.because(detail).at(name);
        error.with(|details| details.errors[0].reason = Some(words))
    }

    pub fn parameter(name: &str, reason: impl Into<Text>) -> Self {
        let detail = t!(check_field, field = name, reason = reason.into());
        let error = FieldError {
            parameter: Some(name.into()),
            detail: detail.clone(),
            ..Default::default()
        };
        Code::InvalidField.because(detail).listing(vec![error])
    }

    pub fn internal(cause: impl std::fmt::Display) -> Self {
        Error::from(Code::Internal).with(|details| details.cause = Some(cause.to_string()))
    }

    fn for_the_log(&self) -> String {
        let in_english = || Locale::DEFAULT.scope(|| self.detail.to_string());
        self.cause.clone().unwrap_or_else(in_english)
    }

    /// The detail, without the name that the API gives the field at fault.
    pub fn for_a_form(&self) -> Text {
        let reason = self.errors.first().and_then(|error| error.reason.as_ref());
        reason.map_or_else(|| self.detail.clone(), Text::verbatim)
    }

    /// Points at a field of the body.
    pub fn at(self, field: &str) -> Self {
        let error = FieldError {
            pointer: Some(format!("/{field}")),
            detail: self.detail.clone(),
            ..Default::default()
        };
        self.listing(vec![error])
    }

    fn at_position(self, position: usize) -> Self {
        self.with(|details| details.position = Some(position))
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
        let as_code = |code: Code| code.because(refusal.text());
        match &refusal {
            Refusal::Invalid { field, .. } => Error::field(field, refusal.text()),
            Refusal::AgeOutOfRange => as_code(Code::AgeOutOfRange).at("age"),
            Refusal::Unreadable(_) => as_code(Code::UnreadableAnswer).at("answer"),
            Refusal::StaleQuestion => as_code(Code::StaleQuestion),
            Refusal::BetweenQuestions | Refusal::NotNow(_) => as_code(Code::BetweenQuestions),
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
        let fault = |code: Code| code.because(error.text()).at("expression");
        match error {
            ExpressionError::Syntax { position, .. } => {
                fault(Code::InvalidExpression).at_position(position)
            }
            ExpressionError::DivisionByZero => fault(Code::DivisionByZero),
            ExpressionError::NoRemainder => Error::field("remainder", error.text()),
            ExpressionError::Ambiguous
            | ExpressionError::NoExactRoot
            | ExpressionError::NoExactDecimal
            | ExpressionError::NoSingleAnswer
            | ExpressionError::PercentOfWhat
            | ExpressionError::NotOneGap => fault(Code::InvalidExpression),
            ExpressionError::TooLong | ExpressionError::TooDeep | ExpressionError::TooLarge => {
                fault(Code::TooComplex)
            }
        }
    }
}

impl From<DiceError> for Error {
    fn from(error: DiceError) -> Self {
        let fault = |code: Code| code.because(error.text()).at("notation");
        match error {
            DiceError::Syntax { position, .. } | DiceError::Impossible { position, .. } => {
                fault(Code::InvalidNotation).at_position(position)
            }
            DiceError::TooLarge(_) => fault(Code::TooComplex),
        }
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
