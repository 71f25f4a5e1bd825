//! Unpacks the files of a zip, within limits that compression can't hide from.

use std::io::{Cursor, Read};

use zip::ZipArchive;

const END_MARK: &[u8] = b"PK\x05\x06";
/// An archive has one, and so has each that is embedded in it.
const MAX_END_MARKS: usize = 16;

pub enum Fault {
    Unreadable,
    TooLarge,
}

pub struct Zip<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    /// These fall with each read, so a file that is read many times is paid for each time.
    packed_left: u64,
    unpacked_left: u64,
}

impl<'a> Zip<'a> {
    pub fn open(bytes: &'a [u8], max_unpacked: u64) -> Result<Self, Fault> {
        // The library reads the whole directory again for each mark that proves false.
        let end_marks = bytes
            .windows(END_MARK.len())
            .filter(|four| *four == END_MARK);
        if end_marks.count() > MAX_END_MARKS {
            return Err(Fault::Unreadable);
        }
        Ok(Self {
            zip: ZipArchive::new(Cursor::new(bytes)).map_err(|_| Fault::Unreadable)?,
            packed_left: bytes.len() as u64,
            unpacked_left: max_unpacked,
        })
    }

    pub fn index_of(&self, exact_name: &str) -> Option<usize> {
        self.zip.index_for_name(exact_name)
    }

    /// The files whose names, as they were written, pass the test.
    pub fn find(&self, is_wanted: impl Fn(&str) -> bool) -> impl Iterator<Item = usize> {
        (0..self.zip.len()).filter(move |at| {
            let listed = self.zip.name_for_index(*at).and_then(Result::ok);
            listed.is_some_and(|listed| is_wanted(&listed))
        })
    }

    /// Counts what really comes out, since an archive can lie about its sizes.
    pub fn file(&mut self, index: usize) -> Result<Vec<u8>, Fault> {
        let file = self.zip.by_index(index).map_err(|_| Fault::Unreadable)?;
        let packed_left = self.packed_left.checked_sub(file.compressed_size());
        self.packed_left = packed_left.ok_or(Fault::TooLarge)?;
        if file.size() > self.unpacked_left {
            return Err(Fault::TooLarge);
        }
        let mut bytes = Vec::with_capacity(file.size() as usize + 1);
        let mut limited = file.take(self.unpacked_left + 1);
        limited
            .read_to_end(&mut bytes)
            .map_err(|_| Fault::Unreadable)?;
        let unpacked_left = self.unpacked_left.checked_sub(bytes.len() as u64);
        self.unpacked_left = unpacked_left.ok_or(Fault::TooLarge)?;
        Ok(bytes)
    }
}
