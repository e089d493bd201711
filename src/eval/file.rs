//! The files that hold what was learned: the weights and the opening book.
//!
//! A file is the eight bytes `OUTFLANK`, a format number and an Adler-32 checksum of the rest (each
//! four bytes, little-endian), and then its contents.

const MAGIC: &[u8; 8] = b"OUTFLANK";

/// Why some bytes are not a usable file. Each names what the file should have held.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileError {
    /// The header is missing.
    #[error("this is not an Outflank {0} file")]
    Header(&'static str),
    /// The file is for another engine than this one.
    #[error("the {0} file is in format {1}, and this engine reads format {2}")]
    Version(&'static str, u32, u32),
    /// The file is cut short, or has changed since it was written.
    #[error("the {0} file is damaged")]
    Damaged(&'static str),
}

/// A kind of file.
pub struct Format {
    /// What it holds.
    pub name: &'static str,
    /// No two kinds share one.
    pub number: u32,
}

impl Format {
    /// The contents of a file.
    pub fn open<'a>(&self, bytes: &'a [u8]) -> Result<&'a [u8], FileError> {
        let header = bytes.strip_prefix(MAGIC).and_then(<[u8]>::split_first_chunk::<8>);
        let (words, contents) = header.ok_or(FileError::Header(self.name))?;
        let [number, checksum] = bytemuck::cast::<_, [u32; 2]>(*words).map(u32::from_le);
        if number != self.number {
            Err(FileError::Version(self.name, number, self.number))
        } else if checksum != adler2::adler32_slice(contents) {
            Err(FileError::Damaged(self.name))
        } else {
            Ok(contents)
        }
    }

    /// The file with these contents.
    pub fn seal(&self, contents: &[u8]) -> Vec<u8> {
        let checksum = adler2::adler32_slice(contents);
        [MAGIC, &self.number.to_le_bytes()[..], &checksum.to_le_bytes(), contents].concat()
    }
}
