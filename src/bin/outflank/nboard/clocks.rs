//! A game's clocks, which GGF gives as a time for each side and the time that each move took.

use outflank::rules::Side;

/// The milliseconds left to Black and to White.
#[derive(Clone, Copy)]
pub struct Clocks([f64; 2]);

/// GGF's `[[hours:]minutes:]seconds`, in milliseconds. Increments after a slash are left out.
fn duration(text: &str) -> Option<f64> {
    let mut fields = text.split(['/', ',']).next()?.split(':');
    fields.try_fold(0.0, |ms, field| Some(60.0 * ms + 1000.0 * field.trim().parse::<f64>().ok()?))
}

/// What `move/eval/time` took.
fn time_taken(played: &str) -> f64 {
    played.split('/').nth(2).and_then(duration).unwrap_or(0.0)
}

impl Clocks {
    /// None if the game has no clock. A game's record keeps no times, so they are read from its text.
    pub fn from_ggf(ggf: &str) -> Option<Self> {
        let properties = ggf.split(']').filter_map(|it| it.split_once('['));
        let properties: Vec<_> = properties.map(|(key, value)| (key.trim(), value)).collect();
        let left = |own_clock, own_move| {
            let (_, allowed) = properties.iter().find(|it| it.0 == own_clock || it.0 == "TI")?;
            let moves = properties.iter().filter(|it| it.0 == own_move);
            let taken: f64 = moves.map(|it| time_taken(it.1)).sum();
            Some(duration(allowed).filter(|&ms| ms > 0.0)? - taken)
        };
        Some(Self([left("TB", "B")?, left("TW", "W")?]))
    }

    pub fn left(self, side: Side) -> f64 {
        self.0[usize::from(side == Side::White)]
    }

    /// Takes off the time of a move written as `move/eval/time`.
    pub fn charge(&mut self, side: Side, played: &str) {
        self.0[usize::from(side == Side::White)] -= time_taken(played);
    }
}
