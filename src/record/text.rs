//! What the text formats have in common.

use crate::rules::{Game, Move, NotationError};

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
    text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'))
}

/// A line without the marks with which a mail quotes it.
pub fn without_quote_marks(line: &str) -> &str {
    let rest = line.trim_start_matches(|letter| letter == '>' || is_blank(letter));
    let marks = line[..line.len() - rest.len()].rfind('>').map_or(0, |last| last + 1);
    line[marks..].strip_prefix(' ').unwrap_or(&line[marks..])
}

/// The text from the end of its first line.
pub fn after_line(text: &str) -> &str {
    &text[text.find(LINE_ENDS).unwrap_or(text.len())..]
}

/// White space, with the byte-order marks of joined files and the end mark of DOS.
pub fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

/// A line without its comment and the space around it.
pub fn uncommented(line: &str) -> &str {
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

/// Plays a transcript on from the end of a game. An error changes nothing.
pub fn play_on(game: &mut Game, moves: &str) -> Result<(), NotationError> {
    let mut longer = game.clone();
    longer.play_text(moves)?;
    *game = longer;
    Ok(())
}

pub fn play(game: &mut Game, chosen: Move) -> Result<(), NotationError> {
    let number = game.squares().len() + 1;
    game.play(chosen).map_err(|cause| NotationError::Illegal(number, chosen, cause))
}

/// Gives the line numbers of ever later parts of one text.
pub struct LineCounter<'a> {
    rest: &'a str,
    line: usize,
}

impl<'a> LineCounter<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, line: 1 }
    }

    /// The line on which `part`, a slice of the text, starts.
    pub fn line_of(&mut self, part: &str) -> usize {
        let (passed, rest) = self.rest.split_at(offset(self.rest, part));
        let mut previous = 0;
        for byte in passed.bytes() {
            self.line += usize::from(byte == b'\r' || byte == b'\n' && previous != b'\r');
            previous = byte;
        }
        self.rest = rest;
        self.line
    }
}
