// A review in a file or a link, as marks and tags. docs/formats.md describes them.

import { PASSES, reviewDepth } from "../../analysis/depths";
import { SELECTIVE_PLIES } from "../../analysis/evaluator";
import { lossesOf } from "../../analysis/losses";
import { seenBy, tenths } from "../../analysis/value";
import { MARKS } from "../../analysis/words";
import type { Appraisal, Value } from "../../model/appraisal";
import { type Game, lineOf, type Review } from "../../model/game";
import { SIDES } from "../../model/line";
import { editMove, lineThrough, sharedLength } from "../../model/tree";
import { type GameRecord, type MoveNode, mainLine, type Tag } from "../../records/record";
import { reportAlong, reportOn, reviewsOf } from "./report";

const TOTAL = /^Loss(Black|White)(Estimated|Proven|Average)?$/;
const MOVE_TAGS = ["eval", "loss", "best"];

/** Only an estimate has a decimal point. */
const discsText = ({ margin, exact }: Value) => (tenths(margin) || 0).toFixed(exact ? 0 : 1);

/** A move keeps a mark of its own. Where two reviews mark the same move, the later does. */
export function withReviewMarks(game: Game): Game {
  let marked = game;
  for (const review of reviewsOf(game).reverse()) {
    for (const { ply, grade } of reportOn(game, review).findings.moments) {
      const path = review.line.slice(0, ply);
      if (grade) marked = editMove(marked, path, (node) => ({ mark: MARKS[grade], ...node }));
    }
  }
  return marked;
}

/** The figures for the main line. With `valuesOnly`, just what GGF has a place for. */
export function withReviewTags(game: Game, valuesOnly = false): Game {
  const main = lineThrough(game);
  const report = reportAlong(game, main);
  const moments = report?.findings.moments.slice(0, sharedLength(main, report.line.squares)) ?? [];
  let tagged = game;
  for (const { ply, side, best, lost } of moments) {
    const value = report?.appraisals[ply]?.value;
    if (!value) continue;
    const added: Tag[] = [["eval", discsText(seenBy(side, value))]];
    if (!valuesOnly) added.push(["loss", lost ? discsText(lost) : "0.0"]);
    if (!valuesOnly && lost?.margin) added.push(["best", best]);
    tagged = editMove(tagged, main.slice(0, ply), ({ tags = [], ...node }) => {
      // PGN's glyphs must stay first, and the first `eval` is the one that GGF takes.
      const glyphs = tags.filter(([name]) => name === "nag");
      return {
        ...node,
        tags: [...glyphs, ...added, ...tags.filter((tag) => !glyphs.includes(tag))],
      };
    });
  }
  if (valuesOnly || moments.length === 0) return tagged;
  const totals = SIDES.flatMap((side): Tag[] => {
    const { whole, estimated, proven } = lossesOf(moments.filter((moment) => moment.side === side));
    const name = side === "black" ? "LossBlack" : "LossWhite";
    return [
      [name, `${whole.discs}`],
      [`${name}Estimated`, `${estimated.discs}`],
      [`${name}Proven`, `${proven.discs}`],
      [`${name}Average`, whole.average.toFixed(2)],
    ];
  });
  return { ...tagged, tags: [...game.tags.filter(([name]) => !TOTAL.test(name)), ...totals] };
}

const tagIn = ({ tags }: MoveNode, name: string) => tags?.find(([key]) => key === name);

function valueIn(node: MoveNode, name: string): Value | undefined {
  const text = tagIn(node, name)?.[1] ?? "";
  const isSound = /^-?\d\d?\d?(\.\d)?$/.test(text) && Math.abs(Number(text)) <= 128;
  return isSound ? { margin: Number(text), exact: !text.includes(".") } : undefined;
}

/** The appraisals of the main line, for as far as its moves' tags are whole. */
function appraisalsIn(record: GameRecord): Appraisal[] {
  const line = lineOf(record, lineThrough(record));
  const appraisals: Appraisal[] = [];
  for (const [ply, node] of mainLine(record).entries()) {
    const { toMove, legal } = line.at(ply).current;
    const [kept, lost] = [valueIn(node, "eval"), valueIn(node, "loss")];
    const best = tagIn(node, "best")?.[1] ?? node.square;
    if (!kept || !lost || !legal.includes(best)) break;
    const afterBest = seenBy(toMove, { margin: kept.margin + lost.margin, exact: lost.exact });
    const before = appraisals.pop() ?? { value: afterBest, moves: [] };
    const { empties } = line.at(ply + 1);
    const toEnd = !kept.exact && reviewDepth(PASSES, empties) >= empties - SELECTIVE_PLIES;
    appraisals.push(
      { ...before, line: [best], afterBest },
      { value: seenBy(toMove, kept), line: [], moves: [], ...(toEnd && { toEnd }) },
    );
  }
  return appraisals;
}

/** A record without the tags that `withReviewTags` wrote, and the review that they held. */
export function splitReview(given: GameRecord): { record: GameRecord; reviews: Review[] } {
  const appraisals = mainLine(given).some((node) => tagIn(node, "loss")) ? appraisalsIn(given) : [];
  if (appraisals.length === 0) return { record: given, reviews: [] };
  const line = lineThrough(given).slice(0, appraisals.length - 1);
  let record = { ...given, tags: given.tags.filter(([name]) => !TOTAL.test(name)) };
  for (const ply of line.keys()) {
    record = editMove(record, line.slice(0, ply + 1), (node) => {
      const taken = MOVE_TAGS.map((name) => tagIn(node, name));
      const { tags = [], ...bare } = node;
      const left = tags.filter((tag) => !taken.includes(tag));
      return left.length > 0 ? { ...bare, tags: left } : bare;
    });
  }
  return { record, reviews: [{ line, appraisals }] };
}
