// Damages texts at random. The same seed gives the same run.
import { seeded } from "../unit/support/records.js";

const SEED = Number(process.env.OUTFLANK_FUZZ_SEED ?? 1);

const NUMBERS = ["0", "1", "-1", "2", "0.5", "7", "59", "60", "61", "65", "1e9", "1e999", "null"];

/** `count` texts, each one of `seeds` with a few changes. `words` are pieces of their syntax. */
export function* mutants(seeds, words, count) {
  const random = seeded(SEED);
  const pick = (items) => items[random(items.length)];
  const slice = (text, at = random(text.length)) => text.slice(at, at + 1 + random(1 << random(8)));
  const splice = (text, added, cut, at = random(text.length + 1)) =>
    text.slice(0, at) + added + text.slice(at + cut);
  const swap = (text, pattern, added) => {
    const found = pick([...text.matchAll(pattern)]);
    return found ? splice(text, added, found[0].length, found.index) : text;
  };
  const changes = [
    (text) => splice(text, pick(words), random(2)),
    (text) => splice(text, String.fromCharCode(random(random(4) ? 128 : 65_536)), random(2)),
    (text) => splice(text, "", 1 + random(1 << random(7))),
    (text) => splice(text, slice(pick(seeds)), 0),
    (text) => splice(text, slice(text).repeat(1 + random(1 << random(8))), 0),
    (text) => text.slice(0, random(text.length + 1)) + slice(pick(seeds)).repeat(random(2)),
    (text) => swap(text, /(?<![a-h\d])-?\d+(\.\d+)?/g, pick(NUMBERS)),
    (text) => swap(text, /\d+/g, `${random(12)}`),
    (text) => swap(text, /[a-h][1-8]/g, `${pick("abcdefgh")}${1 + random(8)}`),
    (text) => swap(text, /[a-z]{2,}/gi, pick(words)),
    (text) =>
      swap(text, /[&,][^&,]*/g, pick(pick(seeds).match(/[&,][^&,]*/g) ?? [""]).repeat(random(3))),
  ];
  for (let run = 0; run < count; run++) {
    let text = pick(seeds);
    for (let left = 1 + random(1 << random(3)); left > 0; left--) text = pick(changes)(text);
    yield text;
  }
}

/**
 * Checks each text, and gives how often each outcome that `check` names came about. It fails at the
 * end, with the shortest text for each place that threw, so that one fault does not hide the others.
 */
export async function tally(texts, check) {
  const [counts, failures] = [{}, new Map()];
  for (const text of texts) {
    try {
      const outcome = await check(text);
      counts[outcome] = (counts[outcome] ?? 0) + 1;
    } catch (cause) {
      const place = `${cause.stack}`.match(/\n +at .*/g)?.join();
      if (failures.get(place)?.text.length <= text.length) continue;
      failures.set(place, { text, cause });
    }
  }
  console.log(counts);
  const errors = [...failures.values()].map(
    ({ text, cause }) => new Error(`This input failed: ${JSON.stringify(text)}`, { cause }),
  );
  if (errors.length > 0) throw new AggregateError(errors);
  return counts;
}
