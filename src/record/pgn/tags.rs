//! Reads the tags above a game's moves.

use super::read::read_comments;
use super::{TAG_SPECIALS, is_unknown};
use crate::record::Fault;
use crate::record::builder::Builder;
use crate::record::details::{SINGLE_TAGS, is_name_letter, is_placeholder, single_tag};
use crate::record::escape::unescape;
use crate::record::plain::{Content, Draft};
use crate::record::text::{LINE_ENDS, after_line, excerpt, is_blank, lines};
use crate::rules::Move;

/// The name of the tag that the text starts with, and the text after its opening quote.
pub fn tag_start(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('[')?.trim_start_matches(' ');
    let (name, rest) = inside.split_at(inside.find(|letter| !is_name_letter(letter))?);
    let value = rest.trim_start_matches(is_blank).strip_prefix(['"', '“'])?;
    (!name.is_empty()).then_some((name, value))
}

/// Whether the text is a tag that ends before its value.
pub fn is_cut_tag(text: &str) -> bool {
    let name = text.strip_prefix('[');
    name.is_some_and(|name| name.trim_start_matches(is_name_letter).trim_start().is_empty())
}

/// A tag's value, and the text after the tag. Only a quote before the bracket ends the value, as
/// many programs do not escape the others.
fn tag_value(text: &str) -> Option<(&str, &str)> {
    let mut escaped = false;
    for (at, letter) in text.char_indices().take_while(|(_, letter)| !LINE_ENDS.contains(letter)) {
        if !escaped
            && let Some(after) = text[at..].strip_prefix(['"', '”'])
            && let Some(rest) = after.trim_start_matches(' ').strip_prefix(']')
        {
            return Some((&text[..at], rest));
        }
        escaped = !escaped && letter == '\\';
    }
    None
}

/// Reads up to the moves or, in a game that has none, up to the next game's tags.
pub fn read_tags(text: &mut &str, builder: &mut Builder) {
    let mut values = [None; SINGLE_TAGS.len()];
    let first_name = tag_start(text).map(|(name, _)| name);
    let (mut count, mut after_blank) = (0, false);
    while let Some((name, rest)) = tag_start(text) {
        let single = single_tag(name);
        let earlier: Option<&str> = single.and_then(|index| values[index]);
        // A repeated tag starts the next game only where a game would start. Edax repeats the date.
        let is_first = count > 1 && first_name == Some(name) || name.eq_ignore_ascii_case("Event");
        if earlier.is_some() && (after_blank || is_first) {
            break;
        }
        if let Some((value, rest)) = tag_value(rest) {
            match earlier.filter(|earlier| !is_placeholder(earlier)) {
                Some(earlier) if earlier != value => add_again(name, value, builder),
                Some(_) => {}
                None => {
                    single.into_iter().for_each(|index| values[index] = Some(value));
                    add(name, value, builder);
                }
            }
            *text = rest;
        } else {
            builder.refuse(Fault::UnclosedTag);
            *text = after_line(rest);
        }
        let gap = &text[..text.len() - text.trim_start_matches(is_blank).len()];
        (count, after_blank) = (count + 1, lines(gap).nth(2).is_some());
        read_comments(text, builder);
    }
}

fn add(name: &str, value: &str, builder: &mut Builder) {
    if name.eq_ignore_ascii_case("FEN") {
        set_up(value, builder);
    } else if !is_unknown(name, value) {
        builder.add_tag(name, unescape(value, &TAG_SPECIALS));
    }
}

/// Keeps a second value under another name, unless it stands for "unknown", as `0.0.0` does.
fn add_again(name: &str, value: &str, builder: &mut Builder) {
    if name.eq_ignore_ascii_case("FEN") {
        builder.refuse(Fault::BadSetUp { text: excerpt(value) });
    } else if !is_placeholder(&value.replace('0', "")) {
        builder.add_tag(&format!("{name}_2"), unescape(value, &TAG_SPECIALS));
    }
}

fn set_up(position: &str, builder: &mut Builder) {
    let dressed = |error| {
        let Draft { game, has_board, fault, .. } = Content::new(position).draft;
        (has_board && fault.is_none()).then_some(game).ok_or(error)
    };
    match position.parse().or_else(dressed) {
        Ok(game) => {
            builder.set_start(game.start());
            game.squares().iter().for_each(|&square| builder.play(Move::Place(square)));
        }
        Err(error) => builder.refuse(error.into()),
    }
}
