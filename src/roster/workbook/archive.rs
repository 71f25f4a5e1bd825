//! Unpacks the parts of a workbook, within limits that compression can't hide from.

use std::io::{Cursor, Read};

use zip::ZipArchive;

use crate::locales::t;
use crate::roster::outcome::{Problem, Remedy};

const MAX_UNPACKED: u64 = 16 * 1024 * 1024;
/// Tags and entities. Parsing takes time for each, however short it is.
const MAX_MARKUP: usize = 700_000;
const END_MARK: &[u8] = b"PK\x05\x06";
/// An archive has one, and so has each that is embedded in it.
const MAX_END_MARKS: usize = 16;

pub struct Archive<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    /// These fall with each read, so a part that many sheets point at is paid for each time.
    packed_left: u64,
    unpacked_left: u64,
    markup_left: usize,
}

pub fn unreadable<E>(_: E) -> Problem {
    Problem::of_file(t!(roster_unreadable_workbook))
}

pub fn too_large() -> Problem {
    Problem::of_file(t!(roster_workbook_too_large)).settled_by(Remedy::Sheet)
}

impl<'a> Archive<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, Problem> {
        // The library reads the whole directory again for each mark that proves false.
        let end_marks = bytes
            .windows(END_MARK.len())
            .filter(|four| *four == END_MARK);
        if end_marks.count() > MAX_END_MARKS {
            return Err(unreadable(()));
        }
        Ok(Self {
            zip: ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?,
            packed_left: bytes.len() as u64,
            unpacked_left: MAX_UNPACKED,
            markup_left: MAX_MARKUP,
        })
    }

    /// Letter case doesn't matter in a part's name, and some programs write backslashes.
    fn index_of(&self, name: &str) -> Option<usize> {
        let is_it = |at: &usize| {
            let listed = self.zip.name_for_index(*at).and_then(Result::ok);
            listed.is_some_and(|listed| {
                listed.len() == name.len() && listed.replace('\\', "/").eq_ignore_ascii_case(name)
            })
        };
        self.zip
            .index_for_name(name)
            .or_else(|| (0..self.zip.len()).find(is_it))
    }

    pub fn has(&self, name: &str) -> bool {
        self.index_of(name).is_some()
    }

    /// Counts what really comes out, since an archive can lie about its sizes.
    pub fn part(&mut self, name: &str) -> Result<String, Problem> {
        let index = self.index_of(name).ok_or_else(|| unreadable(()))?;
        let file = self.zip.by_index(index).map_err(unreadable)?;
        let packed_left = self.packed_left.checked_sub(file.compressed_size());
        self.packed_left = packed_left.ok_or_else(too_large)?;
        let mut bytes = Vec::with_capacity(file.size().min(self.unpacked_left) as usize + 1);
        let mut limited = file.take(self.unpacked_left + 1);
        limited.read_to_end(&mut bytes).map_err(unreadable)?;
        let unpacked_left = self.unpacked_left.checked_sub(bytes.len() as u64);
        self.unpacked_left = unpacked_left.ok_or_else(too_large)?;
        let markup = bytes
            .iter()
            .filter(|byte| matches!(byte, b'<' | b'&'))
            .count();
        self.markup_left = self.markup_left.checked_sub(markup).ok_or_else(too_large)?;
        String::from_utf8(bytes).map_err(unreadable)
    }
}
