//! The files of an export, a row at a time, with cells found by their headings.

use chrono::NaiveDate;
use csv::{ReaderBuilder, StringRecord, Trim};
use encoding_rs::Encoding;

use crate::locales::{Text, t};
use crate::roster::encoding;
use crate::roster::unzip::{Fault, Zip};
use crate::text;

pub const MAX_UNPACKED: u64 = 128 * 1024 * 1024;
/// In each file.
pub const MAX_ROWS: u32 = 1_000_000;
const MAX_COLUMNS: usize = 200;
const LONGEST_ID: usize = 200;
/// A spreadsheet may have saved a file with another than the comma.
const SEPARATORS: [u8; 3] = [b',', b';', b'\t'];

pub struct Export<'a> {
    zip: Zip<'a>,
    pub stated_encoding: Option<&'static Encoding>,
}

pub struct Row<'a> {
    pub file: &'static str,
    pub number: u32,
    pub encoding: &'static str,
    headings: &'a StringRecord,
    cells: &'a StringRecord,
}

fn in_words(fault: Fault) -> Text {
    match fault {
        Fault::Unreadable => t!(oneroster_not_a_zip).into(),
        Fault::TooLarge => t!(oneroster_too_large, mib = MAX_UNPACKED as usize >> 20),
    }
}

fn reader(text: &str, separator: u8) -> csv::Reader<&[u8]> {
    ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .trim(Trim::All)
        .from_reader(text.as_bytes())
}

fn place_of(headings: &StringRecord, column: &str) -> Option<usize> {
    headings
        .iter()
        .position(|heading| heading.eq_ignore_ascii_case(column))
}

impl<'a> Export<'a> {
    pub fn open(bytes: &'a [u8], stated_encoding: Option<&'static Encoding>) -> Result<Self, Text> {
        Ok(Self {
            zip: Zip::open(bytes, MAX_UNPACKED).map_err(in_words)?,
            stated_encoding,
        })
    }

    /// In any folder, as when the folder itself was zipped.
    fn places_of(&self, file: &str) -> Vec<usize> {
        let is_it = |path: &str| {
            let name = path.rsplit(['/', '\\']).next();
            name.is_some_and(|name| name.eq_ignore_ascii_case(file))
        };
        self.zip.find(is_it).collect()
    }

    pub fn has(&self, file: &str) -> bool {
        !self.places_of(file).is_empty()
    }

    /// The file must have the `needed` columns, and each row must reach them.
    pub fn each_row(
        &mut self,
        file: &'static str,
        needed: &[&str],
        mut visit: impl FnMut(&Row) -> Result<(), Text>,
    ) -> Result<(), Text> {
        let bytes = match self.places_of(file)[..] {
            [] => return Err(t!(oneroster_lacks_file, file)),
            [only] => self.zip.file(only).map_err(in_words)?,
            _ => return Err(t!(oneroster_file_twice, file)),
        };
        let (text, encoding) = encoding::decode(&bytes, self.stated_encoding);
        drop(bytes);
        let text = without_separator_line(&text);
        if text.bytes().filter(|byte| *byte == b'\n').count() > MAX_ROWS as usize + 1 {
            return Err(t!(oneroster_too_many_rows, file, most = MAX_ROWS));
        }
        let separator = separator_of(text);
        let mut rows = reader(text, separator);
        let mut headings = StringRecord::new();
        let broken = |row: u32| t!(oneroster_broken_row, file, row);
        rows.read_record(&mut headings).map_err(|_| broken(1))?;
        let mut shortest = 0;
        for column in needed {
            let place = place_of(&headings, column).filter(|_| headings.len() <= MAX_COLUMNS);
            shortest =
                shortest.max(1 + place.ok_or_else(|| t!(oneroster_lacks_column, file, column))?);
        }
        let mut cells = StringRecord::new();
        for number in 2.. {
            if !rows.read_record(&mut cells).map_err(|_| broken(number))? {
                break;
            }
            if number > MAX_ROWS + 1 {
                return Err(t!(oneroster_too_many_rows, file, most = MAX_ROWS));
            }
            if cells.iter().all(str::is_empty) {
                continue;
            }
            let has_swallowed_rows = |cell: &str| {
                cell.contains(['\n', '\r'])
                    && cell.matches(char::from(separator)).count() + 1 >= shortest
            };
            let runs_over = cells
                .iter()
                .skip(headings.len())
                .any(|cell| !cell.is_empty());
            if cells.len() < shortest || runs_over || cells.iter().any(has_swallowed_rows) {
                return Err(broken(number));
            }
            visit(&Row {
                file,
                number,
                encoding: encoding.name(),
                headings: &headings,
                cells: &cells,
            })?;
        }
        Ok(())
    }
}

/// Excel takes a first line such as `sep=;` as a hint.
fn without_separator_line(text: &str) -> &str {
    let rest = text
        .split_once('\n')
        .filter(|(first, _)| first.starts_with("sep="));
    rest.map_or(text, |(_, rest)| rest)
}

/// No heading holds any of them.
fn separator_of(text: &str) -> u8 {
    text.bytes()
        .find(|byte| SEPARATORS.contains(byte))
        .unwrap_or(b',')
}

impl Row<'_> {
    /// Empty if the file has no such column.
    pub fn get(&self, column: &str) -> &str {
        let place = place_of(self.headings, column);
        place.and_then(|at| self.cells.get(at)).unwrap_or_default()
    }

    pub fn is(&self, column: &str, word: &str) -> bool {
        self.get(column).eq_ignore_ascii_case(word)
    }

    /// For a cell that holds a list.
    pub fn items(&self, column: &str) -> impl Iterator<Item = &str> {
        let items = self.get(column).split(',').map(str::trim);
        items.filter(|item| !item.is_empty())
    }

    pub fn is_active(&self) -> bool {
        !self.is("status", "tobedeleted") && !self.is("status", "inactive")
    }

    pub fn id(&self) -> Result<&str, Text> {
        let (id, file, row) = (self.get("sourcedId"), self.file, self.number);
        let is_rounded = id.contains("E+") && id.replace(',', ".").parse::<f64>().is_ok();
        if is_rounded {
            return Err(t!(oneroster_rounded_id, file, row));
        }
        if !(1..=LONGEST_ID).contains(&id.chars().count()) {
            return Err(t!(oneroster_bad_id, file, row, most = LONGEST_ID));
        }
        Ok(id)
    }

    /// A date such as 01/02/2027 could be read two ways, so it is refused.
    pub fn date(&self, column: &str) -> Result<Option<NaiveDate>, Text> {
        let cell = self.get(column);
        if cell.is_empty() {
            return Ok(None);
        }
        let day = cell
            .split(['T', ' '])
            .next()
            .and_then(|day| day.parse().ok());
        let unreadable = || {
            t!(
                oneroster_bad_date,
                file = self.file,
                row = self.number,
                column
            )
        };
        day.map(Some).ok_or_else(unreadable)
    }

    /// The first of these cells that will do for a name, cut to fit.
    pub fn title(&self, columns: &[&str]) -> String {
        let fitted = |column: &&str| {
            let whole = text::tidy(self.get(column));
            text::name(&String::from_iter(whole.chars().take(text::MAX_NAME))).ok()
        };
        columns
            .iter()
            .find_map(fitted)
            .unwrap_or_else(|| self.number.to_string())
    }
}
