//! `arithmus::maths`.

use arithmus::maths::{
    Answer, ColumnMark, Columns, DivisionLine, ExpressionError, LongDivision, Mistake, Problem,
    Step, Verdict, diagnose, explain, judge,
};

use super::traits::*;

const _: fn(&str, bool) -> Result<Problem, ExpressionError> = Problem::parse;
const _: fn(&Problem) -> Answer = Problem::answer;
const _: fn(&Problem) -> bool = Problem::wants_remainder;
const _: fn(&Problem) -> String = Problem::expression;
const _: fn(&Problem, Answer) -> Option<Mistake> = diagnose;
const _: fn(&Problem) -> Vec<Step> = explain;
const _: fn(&Problem, &str) -> Verdict = judge;

fn _verdict_has_no_other_variant(verdict: Verdict) {
    match verdict {
        Verdict::Right { .. } | Verdict::Wrong { .. } | Verdict::Unreadable { .. } => {}
    }
}

implements! {
    Answer: Clone + Copy + Debug + PartialEq + Eq + Display;
    ExpressionError: Debug + PartialEq + Eq + Error + Display;
    Problem: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Display;
    Verdict: Clone + Debug + PartialEq;
}

literals! {
    ExpressionError::Syntax { position: usize, expected: &'static str }
    Verdict::Right { note: Option<String> }
    Verdict::Wrong { given: Answer }
    Verdict::Unreadable { reason: &'static str }
}

const _: ExpressionError = ExpressionError::TooLong;
const _: ExpressionError = ExpressionError::TooDeep;
const _: ExpressionError = ExpressionError::TooLarge;
const _: ExpressionError = ExpressionError::DivisionByZero;
const _: ExpressionError = ExpressionError::NoRemainder;

structs! {
    ColumnMark: Clone + Debug + PartialEq + Serialize + DeserializeOwned + ToSchema {
        column: u32,
        value: u8,
    }

    Columns: Clone + Debug + Default + PartialEq + Serialize + DeserializeOwned + ToSchema {
        operator: String,
        operands: Vec<String>,
        partial_products: Vec<String>,
        result: String,
        column: Option<u32>,
        carries: Vec<ColumnMark>,
        exchanges: Vec<ColumnMark>,
    }

    DivisionLine: Clone + Debug + PartialEq + Serialize + DeserializeOwned + ToSchema {
        column: u32,
        part: String,
        product: String,
        remainder: String,
    }

    LongDivision: Clone + Debug + PartialEq + Serialize + DeserializeOwned + ToSchema {
        dividend: String,
        divisor: String,
        quotient: String,
        lines: Vec<DivisionLine>,
    }

    Mistake: Clone + Debug + PartialEq + Serialize + DeserializeOwned + ToSchema {
        code: String,
        text: String,
    }

    Step: Clone + Debug + Default + PartialEq + Serialize + DeserializeOwned + ToSchema {
        kind: String,
        text: String,
        equation: Option<String>,
        expression: Option<String>,
        number_line: Option<Vec<i64>>,
        columns: Option<Columns>,
        long_division: Option<LongDivision>,
    }
}
