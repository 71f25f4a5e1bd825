//! The words by which cells are recognised. They are in lower case, with no accents or spaces.

use std::collections::HashSet;
use std::sync::OnceLock;

use unicode_normalization::char::{decompose_canonical, is_combining_mark};

pub(super) struct Words {
    /// With a space between them.
    listed: &'static str,
    set: OnceLock<HashSet<&'static str>>,
}

pub(super) static PUPIL_ROLES: Words = Words::new(
    "student students pupil pupils learner learners child children studentenrollment alumno \
     alumna estudiante eleve schuler schulerin leerling teilnehmer",
);
pub(super) static ADULT_ROLES: Words = Words::new(
    "teacher teachers editingteacher noneditingteacher headteacher instructor coach classcoach \
     facilitycoach tutor staff faculty ta assistant teachingassistant aide admin administrator \
     manager designer observer mentor proctor principal parent parents guardian carer relative \
     profesor profesora maestro maestra docente enseignant lehrer lehrerin trainer adults \
     librarian counselor nurse secretary volunteer mum mom dad mother father",
);
pub(super) static PRESENT: Words = Words::new(
    "active enrolled current onroll registered present absent new pending invited accepted \
     provisioned returning continuing reenrolled transferredin ok activo activa matriculado \
     matriculada",
);
pub(super) static GONE: Words = Words::new(
    "tobedeleted deleted removed inactive notactive suspended disabled deactivated archived \
     dropped withdrawn withdrew left leftschool leaver exited transferred transferredout moved \
     graduated unenrolled notenrolled notcurrent offroll inactivo inactiva baja wd",
);
pub(super) static YES: Words = Words::new("true 1 yes y x si");
pub(super) static NO: Words = Words::new("false 0 no n");

/// A name with one of these in it, and nothing but `BESIDE_SUMMARIES`, labels a row of figures.
pub(super) static SUMMARIES: Words = Words::new(
    "total totals subtotal average averages avg mean median mode highest lowest maximum minimum \
     overall deviation points score scores percentage count date boys girls std stdev range \
     target promedio moyenne durchschnitt",
);
pub(super) static BESIDE_SUMMARIES: Words = Words::new(
    "class group year school grand max min mark marks grade top possible standard dev national \
     pass rate number no of out due pupils students children present available answer key nota \
     media de la classe",
);
/// These are children's names as well.
pub(super) static NAMES_TOO: Words = Words::new("max min mark mean mode date boys range");
/// Labels of a sheet, or part of a list, that isn't the class.
pub(super) static NOT_PUPILS: Words =
    Words::new("leavers left withdrawn waitinglist waitlist contacts instructions");
/// Words that label part of a list, as in “Table 2”.
pub(super) static GROUPS: Words =
    Words::new("class year grade group table set room period section team");
pub(super) static TITLES: Words = Words::new(
    "class year grade roster register list pupils students names name term room report export \
     exported teacher teachers school maths math",
);
pub(super) static HONORIFICS: Words =
    Words::new("mr mrs ms miss mx dr prof sra srta mme frau herr");
pub(super) static GENDERS: Words = Words::new("m f male female boy girl");

impl Words {
    pub const fn new(listed: &'static str) -> Self {
        Self {
            listed,
            set: OnceLock::new(),
        }
    }

    pub fn has(&self, word: &str) -> bool {
        let set = self.set.get_or_init(|| self.listed.split(' ').collect());
        set.contains(word)
    }

    pub fn has_any(&self, words: &[String]) -> bool {
        words.iter().any(|word| self.has(word))
    }
}

/// A cell's words, spelt as the lists here are.
pub(super) fn words(cell: &str) -> Vec<String> {
    let mut lowered = String::with_capacity(cell.len());
    for letter in cell.chars() {
        decompose_canonical(letter, |part| {
            if part.is_ascii() {
                lowered.push(part.to_ascii_lowercase());
            } else if !is_combining_mark(part) {
                lowered.extend(part.to_lowercase());
            }
        });
    }
    let words = lowered.split(|c: char| !c.is_alphanumeric());
    words
        .filter(|word| !word.is_empty())
        .map(String::from)
        .collect()
}

/// The words at a cell's start, which is longer than any label. A long cell stays cheap.
pub(super) fn first_words(cell: &str) -> Vec<String> {
    const MOST_BYTES: usize = 80;
    words(&cell[..cell.floor_char_boundary(MOST_BYTES)])
}

/// A cell's first words run together, so that “On roll” and “on_roll” are the same.
pub(super) fn plain(cell: &str) -> String {
    first_words(cell).concat()
}

pub(super) fn is_role(cell: &str) -> bool {
    let word = plain(cell);
    PUPIL_ROLES.has(&word) || ADULT_ROLES.has(&word)
}
