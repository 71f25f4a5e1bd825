//! The parts of a workbook, within limits on their size and markup.

use crate::locales::t;
use crate::roster::outcome::{Problem, Remedy};
use crate::roster::unzip::{Fault, Zip};

const MAX_UNPACKED: u64 = 16 * 1024 * 1024;
/// Tags and entities. Parsing takes time for each, however short it is.
const MAX_MARKUP: usize = 700_000;

pub struct Archive<'a> {
    zip: Zip<'a>,
    markup_left: usize,
}

pub fn unreadable<E>(_: E) -> Problem {
    Problem::of_file(t!(roster_unreadable_workbook))
}

pub fn too_large() -> Problem {
    Problem::of_file(t!(roster_workbook_too_large)).settled_by(Remedy::Sheet)
}

fn as_problem(fault: Fault) -> Problem {
    match fault {
        Fault::Unreadable => unreadable(()),
        Fault::TooLarge => too_large(),
    }
}

impl<'a> Archive<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, Problem> {
        Ok(Self {
            zip: Zip::open(bytes, MAX_UNPACKED).map_err(as_problem)?,
            markup_left: MAX_MARKUP,
        })
    }

    /// Letter case doesn't matter in a part's name, and some programs write backslashes.
    fn index_of(&self, name: &str) -> Option<usize> {
        let is_it = |listed: &str| {
            listed.len() == name.len() && listed.replace('\\', "/").eq_ignore_ascii_case(name)
        };
        self.zip
            .index_of(name)
            .or_else(|| self.zip.find(is_it).next())
    }

    pub fn has(&self, name: &str) -> bool {
        self.index_of(name).is_some()
    }

    pub fn part(&mut self, name: &str) -> Result<String, Problem> {
        let index = self.index_of(name).ok_or_else(|| unreadable(()))?;
        let bytes = self.zip.file(index).map_err(as_problem)?;
        let markup = bytes
            .iter()
            .filter(|byte| matches!(byte, b'<' | b'&'))
            .count();
        self.markup_left = self.markup_left.checked_sub(markup).ok_or_else(too_large)?;
        String::from_utf8(bytes).map_err(unreadable)
    }
}
