//! Recognises the heading row, and what each of its columns holds.

use unicode_normalization::UnicodeNormalization;

use super::Row;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Column {
    Given,
    Preferred,
    Family,
    FullName,
    ExternalId,
    /// A bare `ID`, which is Canvas's own id in its files and may be just a row number in others.
    CanvasId,
    Username,
    Email,
    Role,
    Status,
    Enabled,
}

const HEADINGS: [(Column, &str); 11] = [
    (
        Column::Given,
        "given givenname givennames first firstname firstnames fname forename forenames \
         christianname vorname prenom nombre voornaam",
    ),
    (
        Column::Preferred,
        "preferredgivenname preferredfirstname preferredforename",
    ),
    (
        Column::Family,
        "family familyname last lastname lname surname surnames secondname lastinitial \
         nachname familienname nomdefamille apellido apellidos achternaam",
    ),
    (
        Column::FullName,
        "name names fullname nom naam student students pupil pupils child children \
         learner learners",
    ),
    (
        Column::ExternalId,
        "sourcedid sisuserid sisid studentid pupilid studentnumber idnumber externalid \
         upn admissionnumber",
    ),
    (Column::CanvasId, "id"),
    (Column::Username, "username login sisloginid"),
    (Column::Email, "email emailaddress"),
    (Column::Role, "role roles"),
    (Column::Status, "status"),
    (Column::Enabled, "enableduser"),
];
/// Words that may come before a heading, as in “Pupil's surname”.
const OWNERS: [&str; 9] = [
    "", "student", "students", "pupil", "pupils", "child", "childs", "learner", "legal",
];
const SEARCHED_ROWS: usize = 30;

impl Column {
    pub fn of(heading: &str) -> Option<Self> {
        let before_note = heading.split('(').next().unwrap_or_default();
        let plain: String = before_note
            .nfkd()
            .filter(|c| c.is_alphanumeric())
            .flat_map(char::to_lowercase)
            .collect();
        let mut prefixes = OWNERS.iter().chain(&["nameof"]);
        prefixes.find_map(|prefix| Self::called(plain.strip_prefix(prefix)?))
    }

    fn called(word: &str) -> Option<Self> {
        let has_word = |words: &str| words.split(' ').any(|known| known == word);
        let (column, _) = HEADINGS.iter().find(|(_, words)| has_word(words))?;
        Some(*column)
    }

    pub fn is_name(self) -> bool {
        matches!(self, Self::Given | Self::Family | Self::FullName)
    }
}

pub struct Header {
    pub row: u32,
    pub columns: Vec<Option<Column>>,
}

impl Header {
    /// Of the first rows, the one with the most known headings, provided that one is for names.
    pub(super) fn find(rows: &[Row]) -> Option<Self> {
        // Reversed, so that the earliest wins a tie.
        let first_rows = rows.iter().take(SEARCHED_ROWS).rev();
        first_rows
            .map(|row| Self::read(row.number, &row.cells))
            .filter(Self::has_names)
            .max_by_key(Self::known_columns)
    }

    fn has_names(&self) -> bool {
        self.columns.iter().flatten().any(|column| column.is_name())
    }

    pub fn has(&self, column: Column) -> bool {
        self.columns.contains(&Some(column))
    }

    fn read(row: u32, cells: &[String]) -> Self {
        let mut columns: Vec<Option<Column>> = cells.iter().map(|cell| Column::of(cell)).collect();
        let lowered: Vec<String> = cells.iter().map(|cell| cell.to_lowercase()).collect();
        // Beside a surname, a second name is a middle name.
        let surnames = columns
            .iter()
            .filter(|column| **column == Some(Column::Family));
        if surnames.count() > 1
            && let Some(second) = lowered.iter().position(|cell| cell.contains("second"))
        {
            columns[second] = None;
        }
        let has = |column| columns.contains(&Some(column));
        // Beside a surname, “Name” is the given name; beside a given name, it is the surname.
        let name_means = match (has(Column::Given), has(Column::Family)) {
            (false, true) => Some(Column::Given),
            (true, false) => Some(Column::Family),
            (true, true) => None,
            (false, false) => Some(Column::FullName),
        };
        let is_canvas = lowered.iter().any(|cell| cell.starts_with("sis"));
        for column in &mut columns {
            match column {
                Some(Column::FullName) => *column = name_means,
                Some(Column::CanvasId) if !is_canvas => *column = None,
                _ => {}
            }
        }
        Self { row, columns }
    }

    pub fn known_columns(&self) -> usize {
        self.columns.iter().flatten().count()
    }

    /// The first cell with anything in it under such a heading.
    pub fn cell<'a>(&self, cells: &'a [String], wanted: Column) -> Option<&'a str> {
        self.columns
            .iter()
            .zip(cells)
            .find(|(column, cell)| **column == Some(wanted) && !cell.is_empty())
            .map(|(_, cell)| cell.as_str())
    }
}
