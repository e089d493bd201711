//! Turns a file's bytes into text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

/// Windows's names for encodings, and the standard's.
const ALIASES: [(&str, &str); 4] =
    [("cp932", "shift_jis"), ("cp936", "gbk"), ("cp949", "euc-kr"), ("cp950", "big5")];

/// A guess is made from so much of a file, after any ASCII at its start. It is slow work.
const SAMPLE_BYTES: usize = 1 << 20;

/// A file's text.
#[derive(Debug)]
pub struct Decoded<'a> {
    /// Without any byte-order mark.
    pub text: Cow<'a, str>,
    /// The encoding's name, if it had to be guessed.
    pub guessed: Option<&'static str>,
    /// Whether some bytes were no letters, and became U+FFFD.
    pub has_bad_bytes: bool,
}

/// Reads UTF-8, or else the encoding that a byte-order mark or SGF's `CA` names, or else the one
/// that the bytes suggest.
pub fn decode(bytes: &[u8]) -> Decoded<'_> {
    // A file that was pasted or saved again is UTF-8, whatever it says. ISO-2022-JP would pass for
    // that too, but for its escapes.
    let is_utf_8 = str::from_utf8(bytes).is_ok_and(|text| !text.contains("\x1b$"));
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    let known = marked.or(is_utf_8.then_some(UTF_8)).or_else(|| declared(bytes));
    let (text, used, has_bad_bytes) = known.unwrap_or_else(|| guess(bytes)).decode(bytes);
    let guessed = (known.is_none() && used != UTF_8).then(|| used.name());
    Decoded { text, guessed, has_bad_bytes }
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Allow);
    // Never the last, as the sample or the file itself may be cut off inside a letter.
    detector.feed(&bytes[..end], false);
    detector.guess(None, Utf8Detection::Allow)
}

/// The encoding in a file's first `CA` property.
fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let game = &bytes[bytes.iter().position(|&byte| byte == b'(')?..];
    let value = &game[game.windows(3).position(|name| name == b"CA[")? + 3..];
    let label = &value[..value.iter().take(40).position(|&byte| byte == b']')?];
    let label = str::from_utf8(label).ok()?.trim().to_ascii_lowercase();
    let label = ALIASES.iter().find(|alias| alias.0 == label).map_or(&*label, |alias| alias.1);
    // It is not UTF-8, and a label that could be read a byte at a time is not in UTF-16.
    Encoding::for_label_no_replacement(label.as_bytes()).filter(|_| !label.starts_with("utf"))
}
