//! Reads the zip of CSV files that OneRoster 1.1 and 1.2 describe, school by school.
//!
//! A fault that could shift columns or hide rows refuses the whole file, since whoever is missing
//! from it counts as having left. A fault within one row is only remarked on.

mod classes;
mod dates;
mod listing;
mod people;
mod table;

use std::collections::HashMap;

use chrono::NaiveDate;
use encoding_rs::Encoding;

pub use self::listing::{ListedClass, ListedPerson, ListedSchool, Listing, Remarks};
use self::table::Export;
pub use self::table::{MAX_ROWS, MAX_UNPACKED};
use crate::locales::{Text, t};

pub const MAX_BYTES: usize = 32 * 1024 * 1024;
pub const MAX_SCHOOLS: usize = 1000;
const FILES: [&str; 5] = ["orgs", "users", "roles", "classes", "enrollments"];

pub fn read(
    bytes: &[u8],
    encoding: Option<&'static Encoding>,
    today: NaiveDate,
) -> Result<Listing, Text> {
    let mut export = Export::open(bytes, encoding)?;
    refuse_changes_only(&mut export)?;
    let mut listing = Listing::default();
    let schools = read_schools(&mut export, &mut listing)?;
    let mut people = people::read(&mut export, &schools, &mut listing)?;
    classes::read(&mut export, &schools, &mut people, today, &mut listing)?;
    people.place_the_rest(today, &mut listing);
    Ok(listing)
}

/// Read as a whole list, a file of only the day's changes would make leavers of everyone else.
fn refuse_changes_only(export: &mut Export) -> Result<(), Text> {
    if !export.has("manifest.csv") {
        return Ok(());
    }
    export.each_row("manifest.csv", &["propertyName", "value"], |row| {
        let file = row.get("propertyName").to_lowercase();
        let file = file
            .strip_prefix("file.")
            .filter(|file| FILES.contains(file));
        match file {
            Some(file) if row.is("value", "delta") => Err(t!(oneroster_delta, file)),
            _ => Ok(()),
        }
    })
}

/// Each school's place in the listing, by its id.
type SchoolPlaces = HashMap<String, usize>;

fn read_schools(export: &mut Export, listing: &mut Listing) -> Result<SchoolPlaces, Text> {
    let mut places = SchoolPlaces::new();
    export.each_row("orgs.csv", &["sourcedId", "name", "type"], |row| {
        if row.is("type", "school") && row.is_active() {
            let id = row.id()?;
            if !places.contains_key(id) {
                places.insert(id.into(), listing.schools.len());
                listing
                    .schools
                    .push(ListedSchool::new(id, row.title(&["name", "sourcedId"])));
            }
        }
        Ok(())
    })?;
    match places.len() {
        0 => Err(t!(oneroster_no_schools).into()),
        count if count > MAX_SCHOOLS => Err(t!(oneroster_too_many_schools, most = MAX_SCHOOLS)),
        _ => Ok(places),
    }
}
