//! Names, dates and results in the words beside a game.

use super::draft::Draft;
use super::lines::Line;
use crate::record::date::is_date;
use crate::record::facts::{Facts, known_name};
use crate::record::text::{is_blank, is_result, offset};

/// What stands between two players' names. Black is named first.
const VERSUS: [&str; 10] = ["-", "–", "—", "vs", "vs.", "v", "v.", "versus", "対", "ｖｓ"];

/// The keys of a mail's own header, whose date is not the game's.
const MAIL_KEYS: [&str; 4] = ["from", "to", "subject", "sent"];

/// The key and the value of a line such as `Black: Ann`.
fn field(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.split_once([':', '：', '\t', '='])?;
    let is_key = key.len() <= 40 && key.split_whitespace().count() <= 3;
    (is_key && key.starts_with(char::is_alphabetic) && !key.contains(',')).then_some((key, value))
}

/// Whether the words could be a name: one word, or a few that start and end with capitals.
fn is_name(text: &str) -> bool {
    let words: Vec<_> = text.split_whitespace().collect();
    let is_capital =
        |word: &&str| word.starts_with(|c: char| c.is_alphabetic() && !c.is_lowercase());
    match &words[..] {
        [word] => word.contains(char::is_alphabetic),
        [first, .., last] => words.len() <= 4 && is_capital(first) && is_capital(last),
        [] => false,
    }
}

/// The player that a disc before a name marks, and the name.
fn marked(text: &str) -> Option<(&'static str, &str)> {
    let text = text.trim_start_matches(['黒', '白']);
    let black = text.strip_prefix(['●', '⚫']).map(|name| ("Black", name));
    let (key, name) = black.or(text.strip_prefix(['○', '◯', '⚪']).map(|name| ("White", name)))?;
    // A count of discs may follow.
    let name = trimmed(name.trim_start_matches('\u{fe0f}'));
    let counted = name.rsplit_once(is_blank).filter(|(_, count)| count.parse::<u8>().is_ok());
    Some((key, counted.map_or(name, |(name, _)| name)))
}

/// Adds the players in `Ann - Bo`, `Ann 34-30 Bo` or `○Bo ●Ann`, and says whether the text is that.
fn add_players(facts: &mut Facts, text: &str) -> bool {
    let words: Vec<_> = text.split_whitespace().collect();
    let is_versus = |word: &&str| VERSUS.contains(&&*word.to_ascii_lowercase()) || is_score(word);
    let versus = words.iter().position(is_versus).map(|at| (at, at + 1));
    let disc = words.iter().rposition(|word| marked(word).is_some()).map(|at| (at, at));
    let Some((end, start)) = versus.or(disc) else { return false };
    let (first, second) = (words[..end].join(" "), words[start..].join(" "));
    let is_small = |name: &str| name.starts_with(char::is_lowercase);
    // A dash is as likely to be a sentence's, as in `Hi - look`.
    let is_aside = !words[end].contains(char::is_alphanumeric)
        && (is_small(&second) && !is_small(&first) && second.chars().all(char::is_alphabetic));
    let players = match [marked(&first), marked(&second)] {
        [Some(first), Some(second)] if first.0 != second.0 => [first, second],
        _ if versus.is_none() || is_aside => return false,
        _ => [("Black", &*first), ("White", &*second)],
    };
    if !players.iter().all(|it| is_name(it.1)) || first.contains(',') != second.contains(',') {
        return false;
    }
    players.iter().for_each(|(key, name)| facts.add(key, name));
    // A score is in the order of the names.
    if let Some((left, right)) = words[end].split_once('-').filter(|_| is_score(words[end])) {
        let [black, white] = if players[0].0 == "Black" { [left, right] } else { [right, left] };
        facts.add("Result", &format!("{black}-{white}"));
    }
    true
}

fn is_score(word: &str) -> bool {
    is_result(word) && word != "*"
}

fn trimmed(text: &str) -> &str {
    text.trim_matches(|c| is_blank(c) || ",:;|-–—\"'`*=>.：、「」".contains(c))
}

/// Adds what the words say of a game, and gives those that are left.
pub fn add_caption(facts: &mut Facts, text: &str) -> String {
    let (mut left, known) = (Vec::new(), facts.known_count());
    for clause in text.split([':', '：', ';', '|', '(', ')', '（', '）', '\t']) {
        let mut parts: Vec<&str> = Vec::new();
        for part in clause.split([',', '、', '[', ']']).map(trimmed) {
            // A date or a result may also stand at either end of the names.
            let mut words: Vec<_> = part.split_whitespace().collect();
            if is_date(part) {
                facts.add("Date", part);
                continue;
            }
            for end in [words.len().saturating_sub(1), 0] {
                match words.get(end) {
                    Some(word) if is_score(word) && words.len() != 2 => facts.add("Result", word),
                    Some(word) if word.len() > 4 && is_date(word) => facts.add("Date", word),
                    _ => continue,
                }
                words.remove(end);
            }
            if let (Some(first), Some(last)) = (words.first(), words.last()) {
                let at = |word: &str| offset(part, word);
                parts.push(&part[at(first)..at(last) + last.len()]);
            }
        }
        // Names may have commas of their own.
        if !add_players(facts, &parts.join(", ")) {
            parts.retain(|part| !add_players(facts, part) && part.contains(char::is_alphabetic));
            left.extend(parts);
        }
    }
    if left.is_empty() || facts.known_count() > known {
        left.join(", ")
    } else {
        trimmed(text).into()
    }
}

/// What lines of words say of the game above or below them.
#[derive(Default)]
pub struct Paragraph {
    draft: Draft,
    /// Names after a disc, which count only as a pair, as a disc is also a list's bullet.
    marked: Facts,
    is_mail_header: bool,
}

impl Paragraph {
    pub fn add(&mut self, Line { text, content, .. }: Line) {
        if !content.draft.notes.is_empty() {
            return self.draft.append(content.draft);
        }
        let line = text.trim_matches(|c| is_blank(c) || "\",;".contains(c));
        let mut said = Facts::default();
        match field(line) {
            Some((key, _)) if MAIL_KEYS.contains(&&*key.to_ascii_lowercase()) => {
                self.is_mail_header = true
            }
            Some((key, _)) if known_name(key).is_some() => {
                let fields: Vec<_> = line.split([',', ';', '、']).map(trimmed).map(field).collect();
                let are_known =
                    fields.iter().all(|it| it.is_some_and(|it| known_name(it.0).is_some()));
                let fields = if are_known && fields.len() > 1 { fields } else { vec![field(line)] };
                fields.into_iter().flatten().for_each(|(key, value)| said.add(key, value));
            }
            other => {
                // A sentence may have a date or a score in it that is not the game's.
                let is_sentence =
                    !add_caption(&mut said, line).is_empty() && !said.names_a_player();
                if is_sentence {
                    said = Facts::default();
                    let player = marked(line).filter(|(_, name)| is_name(name));
                    player.into_iter().for_each(|(key, name)| self.marked.add(key, name));
                    other.into_iter().for_each(|(key, value)| said.add(key, value));
                }
            }
        }
        self.draft.facts.add_all(said);
    }

    /// Keys of any name count only beside a player's, as `PS: see you` has their form too.
    pub fn finish(mut self) -> Draft {
        let facts = &mut self.draft.facts;
        if self.marked.get("Black").and(self.marked.get("White")).is_some() {
            facts.add_all(self.marked);
        }
        if !facts.names_a_player() {
            if self.is_mail_header { *facts = Facts::default() } else { facts.keep_known() }
        }
        self.draft
    }
}
