//! The results so far, and their summary.

use std::fmt::Write;

use outflank::rules::Side;

use super::referee::{Played, Usage, seat};
use super::statistics::{Pairs, Sprt, elo};

pub struct Standing {
    /// For each game, the first player's half points.
    points: Vec<Option<usize>>,
    pairs: Pairs,
    usages: [Usage; 2],
    sprt: Option<Sprt>,
    /// The Elo that the test accepted. Games still running then cannot change it.
    verdict: Option<f64>,
}

impl Standing {
    pub fn new(games: u32, sprt: Option<Sprt>) -> Self {
        let (pairs, usages) = Default::default();
        Self { points: vec![None; games as usize], pairs, usages, sprt, verdict: None }
    }

    pub fn has(&self, number: u32) -> bool {
        self.points[number as usize].is_some()
    }

    pub fn verdict(&self) -> Option<f64> {
        self.verdict
    }

    pub fn add(&mut self, played: &Played) {
        let number = played.number as usize;
        let Some(slot @ None) = self.points.get_mut(number) else { return };
        let black = (played.black_score.cmp(&32) as isize + 1) as usize;
        let points = if seat(played.number, Side::Black) == 0 { black } else { 2 - black };
        *slot = Some(points);
        if let Some(other) = self.points[number ^ 1] {
            self.pairs.0[points + other] += 1;
            self.verdict = self.verdict.or_else(|| self.sprt?.verdict(self.pairs));
        }
        for (total, usage) in self.usages.iter_mut().zip(played.usages) {
            total.moves += usage.moves;
            total.playouts += usage.playouts;
            total.time += usage.time;
        }
    }

    pub fn brief(&self) -> String {
        let count = |points| self.points.iter().filter(|&&game| game == Some(points)).count();
        format!("{} won, {} drawn, {} lost", count(2), count(1), count(0))
    }

    pub fn summary(&self, names: [&str; 2]) -> String {
        let mut text = format!("{} against {}: {}\n", names[0], names[1], self.brief());
        let mut line = |line: String| writeln!(text, "{line}").unwrap_or_default();
        if let Some(scores) = self.pairs.score_and_interval() {
            let games = 2.0 * self.pairs.count();
            let [score, low, high] = scores.map(|score| 100.0 * score);
            line(format!(
                "score {score:.1}% of {games} games (95% interval {low:.1} to {high:.1})"
            ));
            let [elo, low, high] = scores.map(elo);
            line(format!("Elo {elo:+.0} (95% interval {low:+.0} to {high:+.0})"));
        }
        if let Some(sprt) = self.sprt {
            let verdict =
                self.verdict.map_or("undecided".into(), |elo| format!("accepts {elo:+} Elo"));
            line(format!("SPRT {verdict} (log-likelihood ratio {:.2})", sprt.ratio(self.pairs)));
        }
        for (name, usage) in names.iter().zip(self.usages).filter(|(_, usage)| usage.moves > 0) {
            let ms = 1000.0 * usage.time.as_secs_f64() / usage.moves as f64;
            line(format!(
                "{name}: {ms:.1} ms and {} playouts a move",
                usage.playouts / usage.moves
            ));
        }
        text
    }
}
