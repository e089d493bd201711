//! Finds the runs of moves among a line's words. A run may be a game, more of one, or only spoken of.

use std::ops::Range;

use super::draft::Note;
use super::words::{Kind, Word};
use crate::record::mirror;
use crate::record::text::excerpt;
use crate::rules::{Game, fold};

/// Moves with nothing but signs, numbers and notes between them.
pub struct Run {
    /// Its bytes in the line, and enough of them to find it by.
    pub span: Range<usize>,
    pub excerpt: String,
    /// As the rules read them, with any slips.
    pub moves: String,
    pub squares: usize,
    /// Each with the count of squares before it.
    pub notes: Vec<(usize, Note)>,
    /// Whether two squares make one word, as in a transcript and never in a sentence.
    pub is_joined: bool,
    pub starts_line: bool,
    /// Whether it starts the line, or follows a colon, a tab or the like.
    pub is_set_off: bool,
    /// Whether not even a full stop follows it.
    pub ends_line: bool,
}

pub fn runs(line: &str, words: &mut [Word]) -> Vec<Run> {
    let has_text = words.iter().any(|word| word.kind == Kind::Text);
    let end = words.last().map(|word| word.span.end);
    let groups = words.split_mut(|word| matches!(word.kind, Kind::Text | Kind::Stop));
    let run_in = |group: &mut [Word]| {
        let own = moves_in(group, has_text, group.last().map(|word| word.span.end) == end)?;
        Some(Run::new(line, &mut group[own]))
    };
    groups.filter_map(run_in).collect()
}

/// The words from the first move to the last, with any slips at either end.
fn moves_in(group: &[Word], has_text: bool, is_last: bool) -> Option<Range<usize>> {
    let is = |kinds: &'static [Kind]| move |word: &Word| kinds.contains(&word.kind);
    let Some(first) = group.iter().position(is(&[Kind::Moves])) else {
        let is_numbered = matches!(group, [number, _] if number.kind == Kind::Number);
        let first = group.iter().position(|word| {
            matches!(word.kind, Kind::Slip | Kind::Pass) || is_numbered && word.kind == Kind::Short
        });
        return first.filter(|_| !has_text).map(|first| first..first + 1);
    };
    let last = group.iter().rposition(is(&[Kind::Moves]))?;

    // Before a good start, `Al` is a name and `R2` a round.
    let opening = group.iter().filter(|word| word.squares > 0).take(2).map(|word| &*word.text);
    let opens = fitting(&Game::default(), &opening.collect::<Vec<_>>().join(" ")) >= 2;
    let is_near_miss = |word: &Word| word.kind == Kind::Slip && word.text.as_str() < "j";
    let start = match &group[..first] {
        before if opens && !before.iter().any(is_near_miss) => None,
        before if has_text => before.iter().position(is(&[Kind::Slip])),
        before => before.iter().position(is(&[Kind::Slip, Kind::Short, Kind::Pass])),
    };

    let (is_spaced, mut end) = (group[last].squares == 1, last + 1);
    for (at, word) in group.iter().enumerate().skip(last + 1) {
        let ends_line = is_last && at + 1 == group.len();
        let is_cut_off = word.text.len() == 1 && word.text.as_str() < "i";
        match word.kind {
            Kind::Slip => {}
            Kind::Pass if !has_text => {}
            Kind::Short if ends_line && (is_spaced || is_cut_off) => {}
            Kind::Number if ends_line && is_spaced && at == end && word.text.len() == 2 => {}
            Kind::Number => continue,
            _ => break,
        }
        end = at + 1;
    }
    Some(start.unwrap_or(first)..end)
}

/// How many of the moves' squares can be played on from the end of the game.
pub fn fitting(game: &Game, moves: &str) -> usize {
    let mut longer = game.clone();
    longer.play_text(moves).ok();
    longer.squares().len() - game.squares().len()
}

impl Run {
    fn new(line: &str, words: &mut [Word]) -> Self {
        let (last, is_joined) = (words.len() - 1, words.iter().any(|word| word.squares > 1));
        let mut span = words[0].span.start..words[last].span.end;
        let (mut moves, mut squares, mut notes) = (String::new(), 0, Vec::new());
        for (at, word) in words.iter_mut().enumerate() {
            notes.extend(word.notes.drain(..).map(|(before, note)| (squares + before, note)));
            moves.extend([
                if word.kind != Kind::Number || at == last { &word.text } else { "" },
                " ",
            ]);
            squares += word.squares;
        }
        // Looking outwards from the run, so that many runs in a line cost no more than one.
        let before = &line[..span.start];
        let starts_line = !before.chars().rev().any(char::is_alphabetic);
        let lead = before.trim_end_matches(|c: char| c.is_numeric() || " .+".contains(c));
        let is_set_off = starts_line || lead.ends_with(|c| c == '\t' || ":=|;\"".contains(fold(c)));
        let unmarked = line[..span.end].trim_end_matches(['?', '!']).len();
        // A sentence's own question mark.
        if !starts_line && notes.len() == 1 && unmarked < span.end {
            (span.end, notes) = (unmarked, Vec::new());
        }
        let ends_line =
            !line[span.end..].contains(|c: char| c.is_alphabetic() || ".?!。".contains(fold(c)));
        let excerpt = excerpt(&line[span.clone()]);
        Self { span, excerpt, moves, squares, notes, is_joined, starts_line, is_set_off, ends_line }
    }

    /// Among words, moves are a game if they are many, or if enough speaks for it: each move that
    /// is legal from the start, being joined, being set off, and ending the line.
    pub fn is_game(&self) -> bool {
        let signs =
            [self.is_joined, self.is_set_off, self.ends_line].iter().filter(|&&it| it).count();
        self.squares >= if self.is_joined { 5 } else { 10 }
            || signs == 3
            || self.squares + signs >= 4 && mirror::play(&self.moves).0.squares().len() + signs >= 4
    }

    pub fn fitting(&self, game: &Game) -> usize {
        fitting(game, &self.moves)
    }
}
