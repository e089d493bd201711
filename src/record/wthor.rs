//! Reads WTHOR, the French federation's archive of tournament games.

use super::text::one_line;
use super::{Details, Fault, Reading, Record};
use crate::rules::{Game, Move, NotationError, Square};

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

/// The size of a name, if the file is one of names and as long as its header promises.
fn name_width(bytes: &[u8]) -> Option<usize> {
    let count =
        (is_wthor(bytes) && game_count(bytes) == 0).then(|| usize::from(u16_at(bytes, 8)))?;
    // DOS may have added its end mark.
    let fits =
        |width: &usize| matches!(bytes.len().checked_sub(HEADER + count * width), Some(0 | 1));
    [PLAYER, TOURNAMENT].into_iter().find(fits).filter(|_| count > 0)
}

/// A download or a disk that fails leaves zeros, where no name and no game is empty.
fn zeros_at_end(bytes: &[u8]) -> usize {
    bytes[HEADER..].iter().rev().take_while(|&&byte| byte == 0).count()
}

/// The players and tournaments that WTHOR's games refer to by number.
#[derive(Clone, Debug, Default)]
pub struct Names {
    players: Vec<String>,
    tournaments: Vec<String>,
}

impl Names {
    /// Takes the names from a file such as `WTHOR.JOU` or `WTHOR.TRN`, and says whether it is one
    /// of those, and whole.
    pub fn add(&mut self, bytes: &[u8]) -> bool {
        let Some(width) = name_width(bytes).filter(|&width| zeros_at_end(bytes) < width) else {
            return false;
        };
        let names = if width == PLAYER { &mut self.players } else { &mut self.tournaments };
        let latin_1 = |name: &[u8]| -> String {
            name.iter().take_while(|&&byte| byte != 0).map(|&byte| char::from(byte)).collect()
        };
        *names = bytes[HEADER..]
            .chunks_exact(width)
            .map(|name| one_line(latin_1(name).trim()))
            .collect();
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
    let zeros = zeros_at_end(bytes);
    if game_count(header) == 0 && u16_at(header, 8) > 0 {
        let is_damaged = name_width(bytes).is_some_and(|width| zeros >= width);
        return Err(if is_damaged { Fault::ZeroTail { bytes: zeros } } else { Fault::OnlyNames });
    }
    if !matches!(header[12], 0 | 8) {
        return Err(Fault::BoardSize { text: format!("{0}x{0}", header[12]) });
    }
    let (promised, found) = (HEADER as u64 + GAME as u64 * game_count(header), bytes.len() as u64);
    let count = (body.len() - zeros).div_ceil(GAME);
    let has_zero_tail = count < body.len() / GAME;
    let damage = (has_zero_tail.then_some(Fault::ZeroTail { bytes: zeros }))
        .or((promised != found).then_some(Fault::WrongLength { promised, found }));
    let (year, records) = (u16_at(header, 10), (1..=count).zip(body.chunks_exact(GAME)));
    let games = records.map(move |(at, it)| game(it, year, names, has_zero_tail && at == count));
    Ok(games.chain(damage.map(|fault| Err(fault.into()))))
}

/// `meets_damage` says that the zeros at the end of the file may have begun in this game.
fn game(record: &[u8], year: u16, names: &Names, meets_damage: bool) -> Reading {
    if record.iter().all(|&byte| byte == 0) {
        return Err(Fault::NoMoves.into());
    }
    let mut game = Game::default();
    let codes = &record[8..];
    let length = codes.iter().rposition(|&code| code != 0).map_or(0, |last| last + 1);
    let played = (1..).zip(&codes[..length]).try_for_each(|(number, &code)| {
        let square = match (code / 10, code % 10) {
            (row @ 1..=8, column @ 1..=8) => Square::new((row - 1) * 8 + column - 1),
            _ => None,
        };
        let chosen = Move::Place(square.ok_or(Fault::BadCode { number, value: code })?);
        game.play(chosen).map_err(|cause| NotationError::Illegal(number, chosen, cause).into())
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
    let is_cut_off = meets_damage && !game.position().board.is_over();
    let fault = played.err().or(is_cut_off.then_some(Fault::CutOff));
    Record::plain(game, Details::new(tags, result.unwrap_or_default())).checked(fault)
}
