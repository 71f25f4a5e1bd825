//! A long reply, written piece by piece. Past a small size it goes to a temporary file that has no
//! name, so neither making it nor a client that reads it slowly takes up memory.

use std::io::{BufWriter, Seek, Write};

use serde::Serialize;
use serde_json::{Map, Value};
use tempfile::SpooledTempFile;

use super::error::{Error, Result};

const IN_MEMORY: usize = 256 * 1024;

pub struct Spool(BufWriter<SpooledTempFile>);

/// Ready to be read from its start.
pub struct Spooled {
    pub file: SpooledTempFile,
    pub length: u64,
}

impl Default for Spool {
    fn default() -> Self {
        Self(BufWriter::new(SpooledTempFile::new(IN_MEMORY)))
    }
}

impl Spool {
    pub fn write(&mut self, bytes: impl AsRef<[u8]>) -> Result<()> {
        self.0.write_all(bytes.as_ref()).map_err(Error::internal)
    }

    pub fn finish(self) -> Result<Spooled> {
        let mut file = self.0.into_inner().map_err(Error::internal)?;
        let length = file.stream_position().map_err(Error::internal)?;
        file.rewind().map_err(Error::internal)?;
        Ok(Spooled { file, length })
    }
}

/// One JSON object, whose long lists are written an item at a time.
#[derive(Default)]
pub struct JsonSpool {
    spool: Spool,
    needs_comma: bool,
}

impl JsonSpool {
    /// Begins an object with the fields of `head`, except those that are to be written `later`.
    pub fn open(&mut self, head: impl Serialize, later: &[&str]) -> Result<()> {
        let mut fields: Map<String, Value> = serde_json::to_value(head)
            .and_then(serde_json::from_value)
            .map_err(Error::internal)?;
        fields.retain(|name, _| !later.contains(&name.as_str()));
        let whole = serde_json::to_string(&fields).map_err(Error::internal)?;
        self.begin(&whole[..whole.len() - 1])?;
        self.needs_comma = !fields.is_empty();
        Ok(())
    }

    pub fn open_list(&mut self, name: &'static str) -> Result<()> {
        self.begin(&format!("\"{name}\":["))
    }

    pub fn push(&mut self, item: impl Serialize) -> Result<()> {
        self.begin("")?;
        self.needs_comma = true;
        serde_json::to_writer(&mut self.spool.0, &item).map_err(Error::internal)
    }

    pub fn close_list(&mut self) -> Result<()> {
        self.needs_comma = true;
        self.spool.write("]")
    }

    pub fn close(&mut self) -> Result<()> {
        self.needs_comma = true;
        self.spool.write("}")
    }

    /// Closes the outermost object.
    pub fn finish(mut self) -> Result<Spooled> {
        self.close()?;
        self.spool.finish()
    }

    fn begin(&mut self, text: &str) -> Result<()> {
        if std::mem::take(&mut self.needs_comma) {
            self.spool.write(",")?;
        }
        self.spool.write(text)
    }
}
