//! One step of the working, with what a client needs to draw it.

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

/// One step of the working.
#[skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct Step {
    /// The method, such as `bridge_ten`, `carry` or `common_denominator`. More may be added.
    pub kind: String,
    /// What to say to the child.
    pub text: String,
    /// What this step shows to be true, in ASCII.
    pub equation: Option<String>,
    /// The whole problem as it stands after this step, in ASCII.
    pub expression: Option<String>,
    /// The places visited on a number line, in order.
    pub number_line: Option<Vec<i64>>,
    pub columns: Option<Columns>,
    pub long_division: Option<LongDivision>,
    /// In a problem of several operations, the one that this step belongs to.
    pub group: Option<StepGroup>,
}

/// Steps that follow one another and work out one operation, which a client can fold away.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct StepGroup {
    /// From 1.
    pub number: u32,
    /// What to show while the group is folded. It doesn't give the group's result.
    pub title: String,
}

/// A calculation set out in columns, as it stands after the step. Columns count from 0 at the
/// right.
#[skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct Columns {
    /// `+`, `-` or `*`.
    pub operator: String,
    /// The numbers above the line, to be aligned right.
    pub operands: Vec<String>,
    /// The rows of a long multiplication so far.
    pub partial_products: Vec<String>,
    /// The digits of the result so far, to be aligned right.
    pub result: String,
    /// The column being worked on.
    pub column: Option<u32>,
    /// Digits carried into a column.
    pub carries: Vec<ColumnMark>,
    /// Top digits that are crossed out, each with what it has become.
    pub exchanges: Vec<ColumnMark>,
    /// In a sum of decimals, the column of the point. The point is a character of each operand and
    /// of the result, and takes a column to itself.
    pub point_column: Option<u32>,
}

/// A small number written over a column.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct ColumnMark {
    pub column: u32,
    pub value: u8,
}

/// A long division as it stands after the step.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct LongDivision {
    pub dividend: String,
    pub divisor: String,
    /// The quotient so far. Its last digit stands over the last line's column.
    pub quotient: String,
    pub lines: Vec<DivisionLine>,
}

/// One subtraction in a long division: `part - product = remainder`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct DivisionLine {
    /// The dividend's column, from 0 at the right, under which the line ends.
    pub column: u32,
    pub part: String,
    pub product: String,
    pub remainder: String,
}
