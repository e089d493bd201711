//! The encoding that an SGF file names for itself.

/// Windows's names for encodings, and the standard's.
const ALIASES: [(&str, &str); 4] =
    [("cp932", "shift_jis"), ("cp936", "gbk"), ("cp949", "euc-kr"), ("cp950", "big5")];

/// The label in a file's first `CA` property, as the Encoding Standard spells it. There is none if
/// the file is UTF-8 after all, as it is once it has been pasted or saved again.
pub fn declared_encoding(bytes: &[u8]) -> Option<String> {
    // ISO-2022-JP would pass for UTF-8, but for its escapes.
    if str::from_utf8(bytes).is_ok() && !bytes.windows(2).any(|pair| pair == b"\x1b$") {
        return None;
    }
    let game = &bytes[bytes.iter().position(|&byte| byte == b'(')?..];
    let value = &game[game.windows(3).position(|name| name == b"CA[")? + 3..];
    let label = &value[..value.iter().take(40).position(|&byte| byte == b']')?];
    let label = str::from_utf8(label).ok()?.trim().to_ascii_lowercase();
    let alias = ALIASES.iter().find(|alias| alias.0 == label);
    // A label that could be read a byte at a time is not in UTF-16, whatever it says.
    (!label.starts_with("utf")).then(|| alias.map_or(label, |alias| alias.1.into()))
}
