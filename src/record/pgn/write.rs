//! Writes PGN, which holds all of a game.

use super::{REQUIRED_TAGS, TAG_SPECIALS, is_unknown};
use crate::record::Details;
use crate::record::details::{SINGLE_TAGS, single_tag, writable_name};
use crate::record::escape::{Escape, escape};
use crate::record::text::is_result;
use crate::record::tree::{Cursor, NAG, Notes, Tag, Tree};
use crate::rules::{Position, Square};

const PLIES_A_LINE: usize = 12;

pub fn write(tree: &Tree, details: &Details, result: &str) -> String {
    let mut writer = Writer { tree, text: String::new() };
    writer.tags(details, result);
    writer.text.push('\n');
    writer.comment(&tree.notes(tree.root()).comment, &[]);
    writer.line(tree.root(), true, true);
    writer.word(if is_result(result) { result } else { "*" });
    writer.text
}

/// The moves after a place, with their notes and variations.
pub fn lines_after(tree: &Tree, at: Cursor) -> String {
    let mut writer = Writer { tree, text: String::new() };
    writer.line(at, false, true);
    writer.text.trim_start().into()
}

struct Writer<'a> {
    tree: &'a Tree,
    text: String,
}

impl Writer<'_> {
    fn tags(&mut self, details: &Details, result: &str) {
        let unknown =
            |(name, value)| details.get(name).is_empty().then(|| format!("[{name} \"{value}\"]\n"));
        self.text.extend(unknown(("Event", "?")));
        let mut seen = SINGLE_TAGS.map(|name| matches!(name, "Result" | "FEN"));
        for (name, value) in &details.tags {
            let mut name = writable_name(name);
            // A second use could start another game.
            if single_tag(&name).is_some_and(|index| std::mem::replace(&mut seen[index], true)) {
                name += "_2";
            }
            self.tag(&name, value);
        }
        self.text.extend(REQUIRED_TAGS.into_iter().filter_map(unknown));
        if result.is_empty() {
            self.text += "[Result \"*\"]\n"
        } else {
            self.tag("Result", result)
        }
        if self.tree.root().position != Position::OPENING {
            self.tag("FEN", &self.tree.root().position.to_string());
        }
    }

    fn tag(&mut self, name: &str, value: &str) {
        self.text.extend(["[", name, " \""]);
        escape(&mut self.text, value, |letter, at| match letter {
            _ if TAG_SPECIALS.contains(&letter) => Escape::Backslash,
            '\n' | '\t' => Escape::Number,
            _ if at == 0 && is_unknown(name, value) => Escape::Number,
            _ => Escape::Plain,
        });
        self.text += "\"]\n";
    }

    fn word(&mut self, word: &str) {
        self.text.extend((!self.text.ends_with(['\n', '('])).then_some(' '));
        self.text += word;
    }

    /// The first move from each position on, with its variations after it.
    fn line(&mut self, mut from: Cursor, is_main: bool, mut interrupted: bool) {
        let tree = self.tree;
        loop {
            let mut children = tree.children(from);
            let Some((square, reached)) = children.next() else { return };
            // NBoard needs to be told of a pass.
            if is_main && reached.mover() != from.position.side {
                self.word("--");
            }
            if is_main && from.ply.is_multiple_of(PLIES_A_LINE) && !self.text.ends_with('\n') {
                self.text.push('\n');
            }
            interrupted = self.play(square, reached, interrupted);
            for (square, reached) in children {
                self.word("(");
                let has_comment = self.play(square, reached, true);
                self.line(reached, false, has_comment);
                self.text.push(')');
                interrupted = true;
            }
            from = reached;
        }
    }

    /// Moves are numbered in pairs, without passes. Returns whether the move has a comment.
    fn play(&mut self, square: Square, reached: Cursor, interrupted: bool) -> bool {
        if reached.ply % 2 == 1 {
            self.word(&format!("{}.", reached.ply.div_ceil(2)));
        } else if interrupted {
            self.word(&format!("{}...", reached.ply / 2));
        }
        self.word(square.name());
        let Notes { comment, mark, tags } = self.tree.notes(reached);
        self.text.extend(mark.map(|mark| mark.sign()));
        // The first six numbers would be read as the mark.
        let is_glyph = |(name, value): &&Tag| {
            name == NAG && value.parse().is_ok_and(|n: u8| n > 6 && n.to_string() == *value)
        };
        let glyphs = tags.iter().take_while(is_glyph).count();
        tags[..glyphs].iter().for_each(|(_, number)| self.word(&format!("${number}")));
        self.comment(comment, &tags[glyphs..])
    }

    /// Returns whether there was anything to write.
    fn comment(&mut self, comment: &str, tags: &[Tag]) -> bool {
        if comment.is_empty() && tags.is_empty() {
            return false;
        }
        self.word("{");
        for (name, value) in tags {
            self.text.extend(["[%", &writable_name(name), " "]);
            self.comment_text(value, &['}', ']', '\n']);
            self.text += "] ";
        }
        self.comment_text(comment, &['}']);
        self.text.truncate(self.text.trim_end().len());
        self.text.push('}');
        true
    }

    fn comment_text(&mut self, text: &str, closers: &[char]) {
        escape(&mut self.text, text, |letter, at| {
            let (before, after) = (&text[..at], &text[at + letter.len_utf8()..]);
            let would_be_trimmed =
                letter.is_whitespace() && (before.is_empty() || after.is_empty());
            let would_be_syntax = closers.contains(&letter)
                || matches!(letter, '[' | '%') && before.ends_with('\n')
                || letter == '[' && after.starts_with('%');
            if would_be_trimmed || would_be_syntax { Escape::Number } else { Escape::Plain }
        });
    }
}
