//! What the text formats have in common.

pub const LINE_ENDS: [char; 2] = ['\n', '\r'];

/// The text with a space for each line break or other control character.
pub fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// Enough of the text's first line to find it by.
pub fn excerpt(text: &str) -> String {
    text.chars().take_while(|letter| !LINE_ENDS.contains(letter)).take(20).collect()
}

/// The text's first `most` bytes, or a few less.
pub fn start_of(text: &str, most: usize) -> &str {
    &text[..(0..=most.min(text.len())).rfind(|&end| text.is_char_boundary(end)).unwrap_or(0)]
}

/// The text's first line, as far as `most` bytes.
pub fn first_line(text: &str, most: usize) -> &str {
    start_of(text, most).split(LINE_ENDS).next().unwrap_or_default()
}

/// Where `part`, a slice of `text`, starts in it.
pub fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// The lines, whichever way they end.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let (from, end) = (rest?, after_line(rest?));
        // A file that was converted twice has two returns before each line feed.
        let fed = ["\n", "\r\n", "\r\r\n"].iter().find_map(|feed| end.strip_prefix(feed));
        rest = fed.or(end.strip_prefix('\r'));
        Some(&from[..from.len() - end.len()])
    })
}

/// A line without the marks with which a mail quotes it.
pub fn without_quote_marks(line: &str) -> &str {
    let rest = line.trim_start_matches(|letter| letter == '>' || is_blank(letter));
    let Some(last) = line[..line.len() - rest.len()].rfind('>') else { return line };
    line[last + 1..].strip_prefix(' ').unwrap_or(&line[last + 1..])
}

/// The text from the end of its first line.
pub fn after_line(text: &str) -> &str {
    &text[text.bytes().position(|byte| matches!(byte, b'\n' | b'\r')).unwrap_or(text.len())..]
}

/// White space, with the byte-order marks of joined files and the end mark of DOS.
pub fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

/// Whether the line is no part of any game.
pub fn is_comment(line: &str) -> bool {
    let line = line.trim_start_matches(is_blank);
    line.starts_with(['#', '%']) || line.starts_with("//")
}

/// A line without its comment and the space around it.
pub fn uncommented(line: &str) -> &str {
    let line = if is_comment(line) { &line[..0] } else { line };
    line[..line.find(['#', '%']).unwrap_or(line.len())].trim_matches(is_blank)
}

/// Whether the word is a result such as `34-30`, `1-0`, or `*` for none.
pub fn is_result(word: &str) -> bool {
    let is_count = |count: &str| {
        (1..=2).contains(&count.len()) && count.bytes().all(|byte| byte.is_ascii_digit())
    };
    matches!(word, "*" | "1/2-1/2" | "½-½")
        || word.split_once('-').is_some_and(|(black, white)| is_count(black) && is_count(white))
}
