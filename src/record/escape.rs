//! Carries any text through a format's syntax.
//!
//! A backslash protects a letter where the format has that rule. Elsewhere, as for `}` in a PGN
//! comment, a letter is written by its number as in HTML (`&#125;`), which other programs pass over.

use std::fmt::Write;

/// How a letter is written.
#[derive(Clone, Copy)]
pub enum Escape {
    Plain,
    Backslash,
    Number,
}

/// Adds `text` to `out`. `rule` is given each letter and its place in `text`.
pub fn escape(out: &mut String, text: &str, rule: impl Fn(char, usize) -> Escape) {
    for (at, letter) in text.char_indices() {
        let is_unsafe = letter.is_control() && !matches!(letter, '\n' | '\t')
            || letter == '&' && numbered_letter(&text[at..]).is_some();
        match if is_unsafe { Escape::Number } else { rule(letter, at) } {
            Escape::Plain => out.push(letter),
            Escape::Backslash => out.extend(['\\', letter]),
            Escape::Number => write!(out, "&#{};", u32::from(letter)).unwrap_or_default(),
        }
    }
}

/// The letter that the text starts with the number of, and the text after that.
fn numbered_letter(text: &str) -> Option<(char, &str)> {
    let text = text.strip_prefix("&#")?;
    let digits = text.bytes().take(7).take_while(u8::is_ascii_digit).count();
    let letter = char::from_u32(text[..digits].parse().ok()?)?;
    Some((letter, text[digits..].strip_prefix(';')?))
}

/// The text as it was meant, with `\n` for every line break. A backslash protects the `special`
/// letters, and before a line break, if that is special, it joins the lines.
pub fn unescape(mut text: &str, special: &[char]) -> String {
    let mut out = String::with_capacity(text.len());
    while let Some(at) = text.bytes().position(|byte| matches!(byte, b'\\' | b'&' | b'\r')) {
        out += &text[..at];
        let (first, rest) = (char::from(text.as_bytes()[at]), &text[at + 1..]);
        let (letter, rest) = match (first, rest.chars().next()) {
            ('\r', _) => (Some('\n'), rest.strip_prefix('\n').unwrap_or(rest)),
            ('\\', Some('\r' | '\n')) if special.contains(&'\n') => {
                (None, rest.strip_prefix("\r\n").unwrap_or(&rest[1..]))
            }
            ('\\', Some(next)) if special.contains(&next) => (Some(next), &rest[next.len_utf8()..]),
            _ => numbered_letter(&text[at..])
                .map_or((Some(first), rest), |(letter, rest)| (Some(letter), rest)),
        };
        out.extend(letter);
        text = rest;
    }
    out + text
}
