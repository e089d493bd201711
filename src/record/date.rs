//! Dates, as files and people write them.

use crate::rules::fold;

const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

/// The date and the time that a count of seconds or milliseconds since 1970 stands for.
pub fn from_timestamp(text: &str) -> Option<[String; 2]> {
    let seconds: u64 = match text.len() {
        9 | 10 => text.parse().ok()?,
        12 | 13 => text.parse::<u64>().ok()? / 1000,
        _ => return None,
    };
    let leap_days = |year: u64| {
        u64::from(year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400)))
    };
    let (mut year, mut month, mut day) = (1970, 1, seconds / 86_400);
    while day >= 365 + leap_days(year) {
        (day, year) = (day - 365 - leap_days(year), year + 1);
    }
    for length in [31, 28 + leap_days(year), 31, 30, 31, 30, 31, 31, 30, 31, 30] {
        if day < length {
            break;
        }
        (day, month) = (day - length, month + 1);
    }
    let (hour, minute, second) = (seconds / 3600 % 24, seconds / 60 % 60, seconds % 60);
    Some([
        format!("{year}.{month:02}.{:02}", day + 1),
        format!("{hour:02}:{minute:02}:{second:02} UTC"),
    ])
}

/// Whether the text is a date and no more: `2026-03-14`, `14/3/26`, `14 March 2026`, `2026年3月14日`.
pub fn is_date(text: &str) -> bool {
    if text.len() > 40 {
        return false;
    }
    let folded: String = text.chars().map(fold).collect();
    let parts: Vec<_> =
        folded.split(|c| " -./年月日".contains(c)).filter(|p| !p.is_empty()).collect();
    let is_number = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
    let is_year =
        |part: &str| part.len() == 4 && is_number(part) && ("1800".."2200").contains(&part);
    let is_short = |part: &str| part.len() <= 2 && is_number(part);
    let is_month = |part: &str| MONTHS.iter().any(|month| part.starts_with(month));
    match parts[..] {
        [year] => is_year(year),
        [month, year] => is_month(month) && is_year(year),
        [a, b, c] if is_year(a) => is_short(b) && is_short(c),
        [a, b, c] if is_year(c) => [a, b].into_iter().all(|part| is_short(part) || is_month(part)),
        [a, b, c] => folded.contains('/') && [a, b, c].into_iter().all(is_short),
        _ => false,
    }
}
