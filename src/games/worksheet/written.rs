//! One question as its teacher wrote it.

use std::sync::LazyLock;

use regex::Regex;
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use crate::games::kit::Asked;
use crate::locales::Locale;
use crate::maths::homework::{LoneNumber, OpenDivision, Setting, as_money};
use crate::maths::typing::CURRENCIES;
use crate::maths::{ExpressionError, Problem};

static SPEAKS_OF_FRACTION: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(&Locale::any_cue(|cues| &cues.fraction)).expect("a test tries each cue")
});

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

    /// The line that would ask a problem from practice.
    pub(crate) fn asking(problem: &Problem) -> Self {
        let mut question = Self {
            remainder: problem.wants_remainder().then_some(true),
            ..Self::new(problem.expression())
        };
        // Left to itself, a worksheet would ask for the remainder of 30 ÷ 25.
        question.expect(&problem.answer_as_typed());
        question
    }

    pub(super) fn asked(&self) -> Result<Asked, ExpressionError> {
        let mut asked = Asked::from(self.as_written()?);
        asked.wording = self.prompt.clone();
        if let Some(number) = self.answer_only() {
            asked.problem = number.problem().unwrap_or(asked.problem);
            asked.key = Some(number.typed());
            asked.is_answer_only = true;
        } else if let Some(division) = self.open_division() {
            asked.problem = division.expected(self.setting());
        }
        if self.setting() == Setting::Money {
            asked.key = as_money(&asked.problem).or(asked.key);
        }
        Ok(asked)
    }

    /// The problem to mark this answer by, if the answer has another form than the one expected and
    /// its teacher would accept that: `3 r 2`, `3.4` and `3 2/5` all answer `17 ÷ 5`.
    pub(super) fn in_form_of(&self, typed: &str) -> Option<Problem> {
        let (division, setting) = (self.open_division()?, self.setting());
        let is_open = match setting {
            Setting::Bare => division.expected(setting).wants_remainder(),
            Setting::Words => true,
            Setting::Money => false,
        };
        division.in_form_of(typed, setting).filter(|_| is_open)
    }

    /// Takes on the form of the answer that its teacher gave.
    pub(super) fn expect(&mut self, answer: &str) {
        let division = self.open_division();
        let expected = division.as_ref().map(|it| it.expected(self.setting()));
        let given = division.and_then(|it| it.in_form_of(answer, Setting::Words));
        let is_as_expected = self.setting() == Setting::Money && given == expected;
        match given.filter(|_| !is_as_expected) {
            Some(problem) if problem.wants_remainder() => self.remainder = Some(true),
            Some(problem) if problem.calculation().is_none() => {
                self.expression = problem.expression();
            }
            Some(problem) => self.expression = problem.expression() + " as a fraction",
            None => {}
        }
    }

    fn as_written(&self) -> Result<Problem, ExpressionError> {
        Problem::parse(&self.expression, self.remainder == Some(true))
    }

    /// Whether only its teacher can say what becomes of a division's remainder.
    pub(super) fn has_unclear_remainder(&self, wants_whole: bool) -> bool {
        let is_money = self.setting() == Setting::Money;
        self.open_division()
            .is_some_and(|division| wants_whole || (is_money && !division.is_whole_pence()))
    }

    /// `17/5` is the answer if the wording speaks of a fraction, and otherwise a division.
    fn answer_only(&self) -> Option<LoneNumber> {
        let wording = self.prompt.as_ref().filter(|_| self.remainder.is_none())?;
        let number = LoneNumber::read(&self.expression);
        if SPEAKS_OF_FRACTION.is_match(wording) {
            number.or_else(|| LoneNumber::read_as_fraction(&self.expression))
        } else {
            number.filter(|number| !number.is_top_heavy())
        }
    }

    fn open_division(&self) -> Option<OpenDivision> {
        let is_a_fraction = match self.prompt {
            Some(_) => self.answer_only().is_some(),
            None => LoneNumber::read(&self.expression).is_some(),
        };
        OpenDivision::of(&self.as_written().ok()?).filter(|_| !is_a_fraction)
    }

    fn setting(&self) -> Setting {
        let has_money = |text: &String| text.contains(|c| CURRENCIES.contains(c));
        match &self.prompt {
            prompt if prompt.iter().chain([&self.expression]).any(has_money) => Setting::Money,
            Some(_) => Setting::Words,
            None => Setting::Bare,
        }
    }
}
