//! Reads WTHOR, the French federation's archive of tournament games.

use super::text::{one_line, play};
use super::{Details, Fault, Problem, Reading, Record};
use crate::rules::{Game, Move, Square};

const HEADER: usize = 16;
const GAME: usize = 68;
const PLAYER: usize = 20;
const TOURNAMENT: usize = 26;

/// Whether a file that starts with these 16 bytes or more is WTHOR's, of games or of names.
pub fn is_wthor(bytes: &[u8]) -> bool {
    // The century, month and day of writing, and the top byte of the count of games.
    bytes.len() >= HEADER && matches!(bytes, [0..=31, _, 0..=12, 0..=31, _, _, _, 0, ..])
}

fn u16_at(bytes: &[u8], at: usize) -> u16 {
    u16::from_le_bytes([bytes[at], bytes[at + 1]])
}

fn game_count(header: &[u8]) -> u64 {
    u64::from(u16_at(header, 4)) | u64::from(u16_at(header, 6)) << 16
}

/// The players and tournaments that WTHOR's games refer to by number.
#[derive(Clone, Debug, Default)]
pub struct Names {
    players: Vec<String>,
    tournaments: Vec<String>,
}

impl Names {
    /// Takes the names from `WTHOR.JOU` or `WTHOR.TRN`, and says whether the file is one of them.
    pub fn add(&mut self, bytes: &[u8]) -> bool {
        if !is_wthor(bytes) || game_count(bytes) > 0 {
            return false;
        }
        let (count, body) = (usize::from(u16_at(bytes, 8)), &bytes[HEADER..]);
        let (names, width) = match body.len().checked_div(count) {
            Some(PLAYER) => (&mut self.players, PLAYER),
            Some(TOURNAMENT) => (&mut self.tournaments, TOURNAMENT),
            _ => return false,
        };
        let latin_1 = |name: &[u8]| -> String {
            name.iter().take_while(|&&byte| byte != 0).map(|&byte| char::from(byte)).collect()
        };
        *names = body.chunks(width).map(|name| one_line(latin_1(name).trim())).collect();
        true
    }

    /// The name files that have not been added.
    pub fn missing(&self) -> impl Iterator<Item = &'static str> {
        let files = [("WTHOR.JOU", &self.players), ("WTHOR.TRN", &self.tournaments)];
        files.into_iter().filter(|(_, names)| names.is_empty()).map(|(file, _)| file)
    }
}

pub fn games<'a>(
    bytes: &'a [u8],
    names: &'a Names,
) -> Result<impl Iterator<Item = Reading> + 'a, Fault> {
    let (header, body) = bytes.split_at_checked(HEADER).ok_or(Fault::Binary)?;
    if game_count(header) == 0 && u16_at(header, 8) > 0 {
        return Err(Fault::OnlyNames);
    }
    if !matches!(header[12], 0 | 8) {
        return Err(Fault::BoardSize(format!("{0}x{0}", header[12])));
    }
    let (promised, found) = (HEADER as u64 + GAME as u64 * game_count(header), bytes.len() as u64);
    let damage = (promised != found).then_some(Err(Fault::WrongLength { promised, found }.into()));
    let year = u16_at(header, 10);
    Ok(body.chunks_exact(GAME).map(move |record| game(record, year, names)).chain(damage))
}

fn game(record: &[u8], year: u16, names: &Names) -> Reading {
    let mut game = Game::default();
    let codes = &record[8..];
    let length = codes.iter().rposition(|&code| code != 0).map_or(0, |last| last + 1);
    let played = (1..).zip(&codes[..length]).try_for_each(|(number, &code)| {
        let square = match (code / 10, code % 10) {
            (row @ 1..=8, column @ 1..=8) => Square::new((row - 1) * 8 + column - 1),
            _ => None,
        };
        Ok(play(&mut game, Move::Place(square.ok_or(Fault::BadCode(number, code))?))?)
    });
    let name = |list: &[String], at| list.get(usize::from(u16_at(record, at))).cloned();
    let result = 64u8.checked_sub(record[6]).map(|white| format!("{}-{white}", record[6]));
    let tags = [
        ("Event", name(&names.tournaments, 0)),
        ("Date", (year > 0).then(|| year.to_string())),
        ("Black", name(&names.players, 2)),
        ("White", name(&names.players, 4)),
    ];
    let tags = tags.map(|(name, value)| (name, value.unwrap_or_default()));
    let record = Record::plain(game, Details::new(tags, result.unwrap_or_default()));
    match played {
        Ok(()) => Ok(record),
        Err(fault) => Err(Problem::within(record, fault)),
    }
}
