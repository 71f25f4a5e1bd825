//! How a file was read, for the caller to check.

use serde::Serialize;
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use super::columns::Column;

/// How the file was read. Each part can be stated instead, with the parameter of the same name.
#[skip_serializing_none]
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = RosterReading)]
pub struct Reading {
    /// `text`, `xlsx` or `json`. More may be added.
    pub format: &'static str,
    /// Its WHATWG name, such as `UTF-8` or `windows-1252`. Absent for a workbook.
    pub encoding: Option<&'static str>,
    /// `comma`, `semicolon`, `tab` or `pipe`.
    pub separator: Option<String>,
    pub sheet: Option<String>,
    /// All the visible sheets of a workbook.
    pub sheets: Option<Vec<String>>,
    /// Absent if there are no headings.
    pub heading_row: Option<u32>,
    /// Each column with anything in it, from the left.
    pub columns: Vec<ColumnRead>,
}

#[skip_serializing_none]
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = RosterColumn)]
pub struct ColumnRead {
    /// Its letter, as in a spreadsheet.
    pub column: String,
    pub heading: Option<String>,
    /// One of the uses that the `columns` parameter takes, such as `given_name` or `ignored`.
    #[schema(value_type = String)]
    pub used_as: Column,
    /// Its first few values.
    pub examples: Vec<String>,
}

impl Default for Reading {
    fn default() -> Self {
        Self {
            format: "text",
            encoding: None,
            separator: None,
            sheet: None,
            sheets: None,
            heading_row: None,
            columns: vec![],
        }
    }
}
