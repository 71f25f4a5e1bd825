//! One question as its teacher wrote it.

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use crate::maths::{ExpressionError, Problem};

/// One question as its teacher wrote it.
#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct WrittenQuestion {
    /// Anything that `POST /v1/explanations` reads.
    #[schema(max_length = 200)]
    pub expression: String,
    /// Words to ask it in. The pupil then doesn't see the expression until they have answered.
    #[schema(max_length = 500)]
    pub prompt: Option<String>,
    /// Asks for a division's quotient and remainder.
    pub remainder: Option<bool>,
}

impl WrittenQuestion {
    pub fn new(expression: impl Into<String>) -> Self {
        Self {
            expression: expression.into(),
            prompt: None,
            remainder: None,
        }
    }

    pub fn with_prompt(mut self, prompt: impl Into<String>) -> Self {
        self.prompt = Some(prompt.into());
        self
    }

    pub(super) fn problem(&self) -> Result<Problem, ExpressionError> {
        let problem = Problem::parse(&self.expression, self.remainder == Some(true))?;
        // Wording can ask for another form: "What fraction…?"
        Ok(match self.prompt {
            Some(_) => problem,
            None => problem.with_tenths_in_decimals(),
        })
    }
}
