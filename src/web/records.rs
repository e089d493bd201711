//! The records module, which reads files in a worker and writes games for the page.

use js_sys::Function;
use wasm_bindgen::prelude::*;

use super::object;
use crate::record::{self, Details, Format, Names, Records};

/// The games in one batch, which the page can take in or search without missing a frame.
const BATCH_GAMES: usize = 1000;
/// A longer name is cut short, as it would only slow the page that lists it.
const LONGEST_DETAIL: usize = 300;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** Games in two tables, with a line break after each row and tabs within it. */
export interface Batch {
  count: number;
  /** The game's number, its count of moves and its position. */
  games: string;
  /** Black, White, event, date and result. */
  details: string;
}
export type Finding = Batch | { number: number | undefined; message: string };
"#;

/// Whether a file that starts with these 16 bytes is WTHOR's, and so not text.
#[wasm_bindgen(js_name = isWthor)]
pub fn is_wthor(start: &[u8]) -> bool {
    record::is_wthor(start)
}

/// Reads files, and tells a listener of their games and of their first problems.
#[wasm_bindgen]
pub struct Reader {
    names: Names,
    listener: Function,
    most_problems: usize,
    /// How many problems there were, told of or not.
    #[wasm_bindgen(readonly, js_name = problemCount)]
    pub problem_count: usize,
}

#[wasm_bindgen]
impl Reader {
    /// A reader that knows no names yet.
    #[wasm_bindgen(constructor)]
    pub fn new(
        most_problems: usize,
        #[wasm_bindgen(unchecked_param_type = "(finding: Finding) => void")] listener: Function,
    ) -> Self {
        Self { names: Names::default(), listener, most_problems, problem_count: 0 }
    }

    /// Learns the names in a WTHOR name file, and says whether it is one.
    #[wasm_bindgen(js_name = addNames)]
    pub fn add_names(&mut self, bytes: &[u8]) -> bool {
        self.names.add(bytes)
    }

    /// Reads a WTHOR file of games.
    #[wasm_bindgen(js_name = readWthor)]
    pub fn read_wthor(&mut self, bytes: &[u8]) -> Result<(), JsValue> {
        self.problem_count = self.tell(record::read_wthor(bytes, &self.names))?;
        Ok(())
    }

    /// Reads any of the text formats.
    #[wasm_bindgen(js_name = readText)]
    pub fn read_text(&mut self, text: &str) -> Result<(), JsValue> {
        self.problem_count = self.tell(record::read_text(text))?;
        Ok(())
    }

    /// Returns the new count of problems.
    fn tell(&self, records: Records) -> Result<usize, JsValue> {
        let tell = |fields: &[_]| self.listener.call1(&JsValue::NULL, &object(fields));
        let (mut records, mut problem_count) = (records.peekable(), self.problem_count);
        while records.peek().is_some() {
            let (mut count, mut games, mut details) = (0, String::new(), String::new());
            for record in records.by_ref().take(BATCH_GAMES) {
                match record {
                    Ok(record) => {
                        let (number, game) = (record.place.number.unwrap_or(0), record.game);
                        games += &format!("{number}\t{}\t{game}\n", game.squares().len());
                        add_row(&mut details, record.details);
                        count += 1;
                    }
                    Err(problem) => {
                        problem_count += 1;
                        if problem_count <= self.most_problems {
                            let (number, message) = (problem.place.number, problem.to_string());
                            tell(&[("number", number.into()), ("message", message.into())])?;
                        }
                    }
                }
            }
            if count > 0 {
                let (games, details) = (games.into(), details.into());
                tell(&[("count", count.into()), ("games", games), ("details", details)])?;
            }
        }
        Ok(problem_count)
    }
}

fn add_row(table: &mut String, Details { black, white, event, date, result, .. }: Details) {
    for (detail, end) in [black, white, event, date, result].iter().zip("\t\t\t\t\n".chars()) {
        table.extend(detail.chars().take(LONGEST_DETAIL).chain([end]));
    }
}

/// Writes the game that a position's text holds.
#[wasm_bindgen]
pub fn write(
    position: &str,
    format: &str,
    black: String,
    white: String,
    event: String,
    date: String,
    result: String,
) -> Result<String, JsError> {
    let format = match format {
        "transcript" => Format::Transcript,
        "board" => Format::Board,
        "pgn" => Format::Pgn,
        "ggf" => Format::Ggf,
        _ => return Err(JsError::new("the format must be transcript, board, pgn or ggf")),
    };
    let details = Details { black, white, event, date, result, ..Details::default() };
    Ok(record::write(&position.parse()?, &details, format))
}
