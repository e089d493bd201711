//! What each property means for the game.

use super::set_up::{SetUp, check_size, check_type, point};
use super::{ANY_TAG, GAME_TAGS, MARKS, MOVE_FIELDS};
use crate::record::builder::Builder;
use crate::record::date::from_timestamp;
use crate::record::details::is_placeholder;
use crate::record::escape::unescape;
use crate::record::result::from_margin;
use crate::record::text::{LINE_ENDS, excerpt};
use crate::record::{Fault, Reading};
use crate::rules::{Move, NotationError, Side};

/// The properties that are never kept as tags of the same name, beside those in the tables.
pub const RESERVED: [&str; 15] =
    ["B", "W", "C", "GM", "FF", "CA", "SZ", "TY", "BO", "AB", "AW", "AE", "PL", "RE", ANY_TAG];

pub struct Properties {
    pub builder: Builder,
    /// Until the first move.
    set_up: Option<SetUp>,
    nodes: usize,
    is_ggf: bool,
}

fn text(value: &str) -> String {
    unescape(value, &['\\', ']', '[', ':', '\n'])
}

impl Properties {
    pub fn new() -> Self {
        Self { builder: Builder::new(), set_up: Some(SetUp::default()), nodes: 0, is_ggf: false }
    }

    /// A node's notes may come before its move, except in the first, where they are the game's.
    pub fn start_node(&mut self) {
        self.builder.settle();
        self.nodes += 1;
        if self.nodes > 1 {
            self.builder.hold();
        }
    }

    pub fn add(&mut self, name: &str, value: &str) {
        if let Err(fault) = self.obey(name, value) {
            self.builder.fail(fault);
        }
    }

    pub fn finish(mut self) -> Reading {
        self.begin(Side::Black);
        self.builder.finish()
    }

    fn obey(&mut self, name: &str, raw: &str) -> Result<(), Fault> {
        let value = raw.trim();
        match name {
            "B" => self.play(Side::Black, value)?,
            "W" => self.play(Side::White, value)?,
            "C" => self.builder.notes().add_comment(&text(raw)),
            "GM" if value == "2" => {}
            "GM" if ["othello", "reversi"].contains(&&*value.to_ascii_lowercase()) => {
                self.is_ggf = true;
            }
            "GM" => return Err(Fault::OtherGame { text: excerpt(value) }),
            "SZ" => value.split(':').try_for_each(check_size)?,
            "TY" if value == "8" => {}
            "TY" => check_type(value).map(|()| self.tag(name, text(value)))?,
            // These describe the file, and a new one has its own.
            "FF" | "CA" => {}
            "BO" | "AB" | "AW" | "AE" | "PL" => match &mut self.set_up {
                Some(set_up) if self.builder.is_on_main_line() => set_up.add(name, value)?,
                _ if name == "PL" => {}
                _ => return Err(Fault::LateSetUp { number: self.builder.number() - 1 }),
            },
            ANY_TAG | "TAG" => {
                let (name, value) = raw.split_once(':').unwrap_or((name, raw));
                self.tag(name, text(value));
            }
            _ => self.describe(name, raw),
        }
        Ok(())
    }

    fn describe(&mut self, name: &str, value: &str) {
        let game_tag = match name {
            "RE" => Some("Result"),
            "PC" if self.is_ggf => Some("Event"),
            _ => GAME_TAGS.iter().find(|tag| tag.0 == name).map(|tag| tag.1),
        };
        let marks = MARKS.iter().filter(|mark| mark.1 == name);
        let mark = marks.clone().find(|mark| mark.2 == value).or(marks.clone().next());
        match (game_tag.filter(|_| self.builder.is_on_main_line()), mark) {
            (Some(_), _) if is_placeholder(value) => {}
            (Some("Result"), _) => self.builder.details.result = from_margin(&text(value)),
            (Some("Date"), _) if self.is_ggf => match from_timestamp(value) {
                Some([date, time]) => {
                    self.builder.add_tag("Date", date);
                    self.builder.add_tag("Time", time);
                }
                None => self.builder.add_tag("Date", text(value)),
            },
            (Some(name), _) => self.builder.add_tag(name, text(value)),
            (_, Some(&(mark, ..))) => self.builder.notes().add_mark(mark),
            _ => self.tag(name, text(value)),
        }
    }

    fn tag(&mut self, name: &str, value: String) {
        if self.nodes <= 1 && self.set_up.is_some() {
            self.builder.add_tag(name, value);
        } else {
            self.builder.notes().tags.push((name.into(), value));
        }
    }

    fn begin(&mut self, first_mover: Side) {
        if let Some(set_up) = self.set_up.take().filter(|set_up| !set_up.is_empty()) {
            self.builder.set_start(set_up.position(first_mover));
        }
    }

    fn resign(&mut self, side: Side) {
        if !self.builder.is_on_main_line() {
            return self.tag("Termination", "resignation".into());
        }
        self.builder.add_tag("Termination", "resignation".into());
        if self.builder.details.result.is_empty() {
            self.builder.details.result = if side == Side::Black { "0-1" } else { "1-0" }.into();
        }
    }

    fn play(&mut self, side: Side, value: &str) -> Result<(), Fault> {
        self.begin(side);
        let (number, mut fields) = (self.builder.number(), value.split('/'));
        // A mail may have wrapped the line inside it.
        let word = &*fields.next().unwrap_or_default().replace(LINE_ENDS, "");
        if word.eq_ignore_ascii_case("resign") {
            self.resign(side);
            return Ok(());
        }
        let chosen = match point(word) {
            Some(square) => Move::Place(square),
            None if matches!(word, "" | "tt") => Move::Pass,
            None => word.parse().map_err(|_| NotationError::NotAMove(number, excerpt(word)))?,
        };
        self.builder.check_turn(side, chosen);
        self.builder.play(chosen);
        for (name, value) in MOVE_FIELDS.into_iter().zip(fields) {
            if !value.is_empty() && chosen != Move::Pass {
                self.tag(name, value.into());
            }
        }
        Ok(())
    }
}
