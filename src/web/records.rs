//! The records module, which reads and indexes files in workers, and writes games for the page.

mod index;

use std::fmt::Write;

use js_sys::{Function, Uint8Array};
use wasm_bindgen::prelude::*;

use super::fault::Coded;
use super::{array, object, tree};
use crate::record::{
    self, Correction, Details, Format, Names, Place, Problem, Record, Records, Written,
};

/// The games in one batch, which the page can take in or search without missing a frame.
const BATCH_GAMES: usize = 1000;
/// A longer name is cut short, as it would only slow the page that lists it.
const LONGEST_DETAIL: usize = 300;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
import type { GameRecord, Omission } from "../../records/record";

/** Games in two tables, with a line break after each row and tabs within it. */
export interface Batch {
  count: number;
  /** The game's number, its count of moves, its position, and where it starts and ends in `text`. */
  games: string;
  /** Black, White, event, date, result and title. */
  details: string;
  /** As UTF-8, the text of each game that may have more than the tables hold. */
  text: Uint8Array<ArrayBuffer>;
}
export interface Flaw {
  /** The game's, unless the fault lies outside any game. */
  number?: number;
  line?: number;
  fault: Fault;
  /** The game as far as the fault, if it has a move before that. */
  partial?: GameRecord;
  /** If the game is alone in its text, the changes of one move that make all of it legal. */
  corrections?: { number: number; written: string; square: string; record: GameRecord }[];
}
/** What had to be changed or guessed to read a game. */
export interface Caution {
  number?: number;
  line?: number;
  warning: Warning;
}
export type Finding = Batch | Flaw | Caution;
"#;

/// Whether a file that starts with these 16 bytes is WTHOR's, and so not text.
#[wasm_bindgen(js_name = isWthor)]
pub fn is_wthor(start: &[u8]) -> bool {
    record::is_wthor(start)
}

/// Reads files, and tells a listener of their games and of their first problems and warnings.
#[wasm_bindgen]
pub struct Reader {
    names: Names,
    listener: Function,
    most_problems: usize,
    /// How many problems there were, told of or not.
    #[wasm_bindgen(readonly, js_name = problemCount)]
    pub problem_count: usize,
    /// Likewise, how many warnings.
    #[wasm_bindgen(readonly, js_name = warningCount)]
    pub warning_count: usize,
}

#[wasm_bindgen]
impl Reader {
    /// A reader that knows no names yet.
    #[wasm_bindgen(constructor)]
    pub fn new(
        most_problems: usize,
        #[wasm_bindgen(unchecked_param_type = "(finding: Finding) => void")] listener: Function,
    ) -> Self {
        Self {
            names: Names::default(),
            listener,
            most_problems,
            problem_count: 0,
            warning_count: 0,
        }
    }

    /// Learns the names in a WTHOR name file, and says whether it is one.
    #[wasm_bindgen(js_name = addNames)]
    pub fn add_names(&mut self, bytes: &[u8]) -> bool {
        self.names.add(bytes)
    }

    /// The WTHOR name files that it has not been given.
    #[wasm_bindgen(js_name = missingNames, unchecked_return_type = "string[]")]
    pub fn missing_names(&self) -> JsValue {
        array(self.names.missing())
    }

    /// Reads a WTHOR file of games.
    #[wasm_bindgen(js_name = readWthor)]
    pub fn read_wthor(&mut self, bytes: &[u8]) -> Result<(), JsValue> {
        (self.problem_count, self.warning_count) =
            self.tell(record::read_wthor(bytes, &self.names), "")?;
        Ok(())
    }

    /// Reads any of the text formats.
    #[wasm_bindgen(js_name = readText)]
    pub fn read_text(&mut self, text: &str) -> Result<(), JsValue> {
        let text = record::unquoted(text);
        (self.problem_count, self.warning_count) = self.tell(record::read_text(&text), &text)?;
        Ok(())
    }

    /// Returns the new counts of problems and of warnings.
    fn tell(&self, records: Records, text: &str) -> Result<(usize, usize), JsValue> {
        let tell = |finding: JsValue| self.listener.call1(&JsValue::NULL, &finding);
        let mut records = records.peekable();
        let Self { mut problem_count, mut warning_count, .. } = *self;
        while records.peek().is_some() {
            let mut batch = Batch::default();
            for record in records.by_ref().take(BATCH_GAMES) {
                for (place, warning) in record::warnings_of(&record) {
                    warning_count += 1;
                    if warning_count <= self.most_problems {
                        tell(object(&placed(place, "warning", warning.clone().into())))?;
                    }
                }
                let problem = match record {
                    Ok(record) => {
                        batch.add(&record, text);
                        record.problem()
                    }
                    Err(problem) => Some(problem),
                };
                problem_count += usize::from(problem.is_some());
                if let Some(problem) = problem.filter(|_| problem_count <= self.most_problems) {
                    let is_first = problem.place.number == Some(1);
                    let corrections = if is_first { record::corrections(text) } else { Vec::new() };
                    tell(flaw(problem, &corrections))?;
                }
            }
            if batch.count > 0 {
                tell(batch.finish())?;
            }
        }
        Ok((problem_count, warning_count))
    }
}

fn placed(place: Place, name: &'static str, coded: Coded) -> Vec<(&'static str, JsValue)> {
    vec![("number", place.number.into()), ("line", place.line.into()), (name, coded.object())]
}

fn flaw(Problem { place, fault, partial }: Problem, corrections: &[Correction]) -> JsValue {
    let describe = |Correction { number, written, square, record }: &Correction| {
        object(&[
            ("number", (*number).into()),
            ("written", written.into()),
            ("square", square.name().into()),
            ("record", tree::to_js(&record.tree, &record.details)),
        ])
    };
    let mut fields = placed(place, "fault", fault.into());
    if !corrections.is_empty() {
        fields.push(("corrections", array(corrections.iter().map(describe))));
    }
    fields.extend(partial.map(|read| ("partial", tree::to_js(&read.tree, &read.details))));
    object(&fields)
}

#[derive(Default)]
struct Batch {
    count: usize,
    games: String,
    details: String,
    text: String,
}

impl Batch {
    fn add(&mut self, record: &Record, file: &str) {
        let Record { place, span, game, tree, details, .. } = record;
        let (number, moves) = (place.number.unwrap_or(0), game.squares().len());
        write!(self.games, "{number}\t{moves}\t{game}").unwrap_throw();
        let start = self.text.len();
        match span {
            Some(own) => self.text += &file[own.clone()],
            None if fits_tables(record) => {}
            None => self.text += &record::write(tree, details, Format::Pgn).text,
        }
        if self.text.len() > start {
            write!(self.games, "\t{start}\t{}", self.text.len()).unwrap_throw();
        }
        self.games.push('\n');
        add_row(&mut self.details, details);
        self.count += 1;
    }

    fn finish(self) -> JsValue {
        object(&[
            ("count", self.count.into()),
            ("games", self.games.into()),
            ("details", self.details.into()),
            ("text", Uint8Array::from(self.text.as_bytes()).into()),
        ])
    }
}

/// Whether the page can make a game of one line again from its two rows.
fn fits_tables(Record { tree, details, .. }: &Record) -> bool {
    let fits = |text: &str| text.len() <= LONGEST_DETAIL && !text.contains(char::is_control);
    let is_listed = |name: &str| matches!(name, "Event" | "Date" | "Black" | "White");
    tree.all_notes().next().is_none()
        && fits(&details.result)
        && details.tags.iter().all(|(name, value)| is_listed(name) && fits(value))
}

fn add_row(table: &mut String, details: &Details) {
    let [black, white, event, site, date, title] =
        ["Black", "White", "Event", "Site", "Date", "Title"].map(|name| details.get(name));
    let event = if event.is_empty() { site } else { event };
    let cells = [black, white, event, date, &details.result, title];
    for (cell, end) in cells.iter().zip("\t\t\t\t\t\n".chars()) {
        let letters = cell.chars().take(LONGEST_DETAIL);
        table.extend(letters.map(|c| if c.is_control() { ' ' } else { c }).chain([end]));
    }
}

/// Reads in full one game's text from a batch, or PGN. A game's flaw comes after what was read of it.
#[wasm_bindgen(js_name = readRecords, unchecked_return_type = "(GameRecord | Flaw)[]")]
pub fn read_records(text: &str) -> JsValue {
    let bare = |problem| flaw(problem, &[]);
    array(
        record::read_span(text)
            .flat_map(|read| match read {
                Ok(record) => {
                    [Some(tree::to_js(&record.tree, &record.details)), record.problem().map(bare)]
                }
                Err(problem) => [None, Some(bare(problem))],
            })
            .flatten(),
    )
}

/// Writes a game, and names what the format cannot hold of it.
#[wasm_bindgen(unchecked_return_type = "{ text: string; omitted: Omission[] }")]
pub fn write(
    #[wasm_bindgen(unchecked_param_type = "GameRecord")] record: &JsValue,
    format: &str,
) -> Result<JsValue, JsValue> {
    let format = match format {
        "transcript" => Format::Transcript,
        "board" => Format::Board,
        "pgn" => Format::Pgn,
        "sgf" => Format::Sgf,
        "ggf" => Format::Ggf,
        _ => return Err(js_sys::TypeError::new("no such format").into()),
    };
    let (tree, details) = tree::from_js(record)?;
    let Written { text, omitted } = record::write(&tree, &details, format);
    Ok(object(&[("text", text.into()), ("omitted", array(omitted.iter().map(|part| part.name())))]))
}
