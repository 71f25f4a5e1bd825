//! Reads the rows of an xlsx workbook, within limits that compression can't hide from.

use std::io::{self, Cursor, Read};

use calamine::{Data, Reader, SheetVisible, Xlsx, XlsxError};

use super::columns::Header;
use super::{MAX_COLUMNS, MAX_ROWS, Remark, Row};
use crate::locales::t;
use crate::text;

const MAX_UNPACKED: u64 = 16 * 1024 * 1024;
const MAX_TEXT: usize = 4 * 1024 * 1024;
const MAX_SHEETS: usize = 50;

struct Sheet {
    name: String,
    rows: Vec<Row>,
}

fn unreadable<E>(_: E) -> Remark {
    Remark::on_file(t!(roster_unreadable_workbook))
}

/// Takes the first visible sheet that has a heading for names, or else the first with anything in
/// it.
pub(super) fn rows(bytes: &[u8], skipped: &mut Vec<Remark>) -> Result<Vec<Row>, Remark> {
    check_unpacked_size(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    let visible = workbook
        .sheets_metadata()
        .iter()
        .filter(|sheet| sheet.visible == SheetVisible::Visible);
    let names: Vec<String> = visible
        .take(MAX_SHEETS)
        .map(|sheet| sheet.name.clone())
        .collect();
    let mut sheets = Vec::new();
    let mut room = MAX_TEXT;
    for name in names {
        let rows = sheet(&mut workbook, &name, &mut room)?;
        if !rows.is_empty() {
            sheets.push(Sheet { name, rows });
        }
    }
    if sheets.is_empty() {
        return Ok(vec![]);
    }
    let has_header = |sheet: &Sheet| Header::find(&sheet.rows).is_some();
    let chosen = sheets.remove(sheets.iter().position(has_header).unwrap_or(0));
    for Sheet { name, .. } in sheets {
        skipped.push(Remark::on_file(t!(roster_sheet_left_out, name)));
    }
    Ok(chosen.rows)
}

/// Counts what really comes out, since an archive can lie about its sizes.
fn check_unpacked_size(bytes: &[u8]) -> Result<(), Remark> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut total = 0;
    for at in 0..archive.len() {
        let file = archive.by_index(at).map_err(unreadable)?;
        let mut limited = file.take(MAX_UNPACKED + 1 - total);
        total += io::copy(&mut limited, &mut io::sink()).map_err(unreadable)?;
        if total > MAX_UNPACKED {
            return Err(too_large());
        }
    }
    Ok(())
}

fn too_large() -> Remark {
    Remark::on_file(t!(roster_workbook_too_large))
}

/// Goes cell by cell: one stray cell in a far corner would make a whole grid enormous.
fn sheet(
    workbook: &mut Xlsx<Cursor<&[u8]>>,
    name: &str,
    room: &mut usize,
) -> Result<Vec<Row>, Remark> {
    let mut cells = match workbook.worksheet_cells_reader(name) {
        Err(XlsxError::NotAWorksheet(_)) => return Ok(vec![]),
        reader => reader.map_err(unreadable)?,
    };
    let mut rows: Vec<Row> = Vec::new();
    while let Some(cell) = cells.next_cell().map_err(unreadable)? {
        let (row, column) = cell.get_position();
        let value = Data::from(cell.get_value().clone()).to_string();
        *room = room.checked_sub(value.len()).ok_or_else(too_large)?;
        let number = row.saturating_add(1);
        let column = column as usize;
        let value = text::tidy(&value);
        if value.is_empty() || column >= MAX_COLUMNS {
            continue;
        }
        let mut cells = rows
            .pop_if(|last| last.number == number)
            .map(|last| last.cells)
            .unwrap_or_default();
        cells.resize(cells.len().max(column + 1), String::new());
        cells[column] = value;
        rows.push(Row { number, cells });
        if rows.len() > MAX_ROWS {
            return Err(Remark::too_many_rows());
        }
    }
    Ok(rows)
}
