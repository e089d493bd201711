//! Names, dates and results in the words beside a game.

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
fn is_name(words: &[&str]) -> bool {
    let is_capital =
        |word: &&str| word.starts_with(|c: char| c.is_alphabetic() && !c.is_lowercase());
    match words {
        [word] => word.contains(char::is_alphabetic),
        [first, .., last] => words.len() <= 4 && is_capital(first) && is_capital(last),
        [] => false,
    }
}

/// Adds the players in `Ann - Bo` or `Ann 34-30 Bo`, and says whether the text is that.
fn add_players(facts: &mut Facts, text: &str) -> bool {
    let words: Vec<_> = text.split_whitespace().collect();
    let is_versus = |word: &&str| VERSUS.contains(&&*word.to_ascii_lowercase()) || is_score(word);
    let Some(at) = words.iter().position(is_versus) else { return false };
    let (black, white) = (&words[..at], &words[at + 1..]);
    let commas = |name: &[&str]| name.iter().filter(|word| word.ends_with(',')).count();
    let is_small = |name: &[&str]| name[0].starts_with(char::is_lowercase);
    // A dash is as likely to be a sentence's, as in `Hi - look`.
    let is_dash = !words[at].contains(char::is_alphanumeric);
    if !is_name(black)
        || !is_name(white)
        || commas(black) != commas(white)
        || is_dash
            && is_small(white)
            && !is_small(black)
            && white[0].chars().all(char::is_alphabetic)
    {
        return false;
    }
    facts.add("Black", &black.join(" "));
    facts.add("White", &white.join(" "));
    facts.add("Result", if is_score(words[at]) { words[at] } else { "" });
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
    facts: Facts,
    is_mail_header: bool,
}

impl Paragraph {
    pub fn add(&mut self, line: &str) {
        let line = line.trim_matches(|c| is_blank(c) || "\",;".contains(c));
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
                    other.into_iter().for_each(|(key, value)| said.add(key, value));
                }
            }
        }
        self.facts.add_all(said);
    }

    /// Keys of any name count only beside a player's, as `PS: see you` has their form too.
    pub fn facts(mut self) -> Facts {
        if !self.facts.names_a_player() {
            self.facts.keep_known();
        }
        if self.is_mail_header && !self.facts.names_a_player() {
            Facts::default()
        } else {
            self.facts
        }
    }
}
