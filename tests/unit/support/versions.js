// Versions of a game that have gone their own ways, and what each of them holds.
import { lineOf, withReview, withTag } from "../../../www/model/game";
import { withMove } from "../../../www/model/played";
import { addLine, edit, lineThrough, promote, prune } from "../../../www/model/tree";

const PERSON = { kind: "person" };
export const AGAINST_ENGINE = { black: PERSON, white: { kind: "classic", playouts: 5 } };

const pathsIn = ({ children }, path = []) => [
  path,
  ...children.flatMap((node) => pathsIn(node, [...path, node.square])),
];

export const noted = (game, path, notes) => edit(game, path, (node) => ({ ...node, ...notes }));

export function reviewed(game, depth, line = lineThrough(game)) {
  const appraisal = { value: { margin: 1, exact: false }, line: [], moves: [], depth };
  return withReview(game, { line, appraisals: Array(line.length + 1).fill(appraisal) });
}

/** Plays on from the end of the game, or from `ply`. */
export function playedOn(game, squares, ply = game.played?.length ?? 0) {
  return squares.reduce((game, square, index) => {
    const path = (game.played ?? []).slice(0, ply + index);
    return withMove(game, [...path, square], lineOf(game, path).current.toMove, AGAINST_ENGINE);
  }, game);
}

/** After one of the things that a player can do to a game. */
export function changed(game, { below, pick }) {
  const path = pick(pathsIn(game));
  const legalAfter = (path) => lineOf(game, path).current.legal.slice(0, 3);
  function play(ply) {
    const square = pick(legalAfter(game.played.slice(0, ply)));
    return playedOn(game, [square], ply);
  }
  return pick([
    () => addLine(game, [...path, pick(legalAfter(path))]),
    () => noted(game, path, { comment: `<${below(1000)}>` }),
    () => noted(game, path, { comment: `<${below(1000)}>` }),
    () => (path.length > 0 ? noted(game, path, { mark: pick(["!", "?"]) }) : game),
    () => (path.length > 0 ? prune(game, path) : game),
    () => promote(game, path),
    () => withTag(game, "Title", pick(["", "One", "Two"])),
    () => reviewed(game, 1 + below(3), lineThrough(game, path)),
    () => play(game.played.length),
    () => play(below(game.played.length + 1)),
  ])();
}

/** Each thing in a game, as text. A review of a line to a depth counts as all the lesser ones too. */
export function factsIn(game) {
  const facts = game.tags.map((tag) => `tag ${tag}`);
  function visit({ comment, mark, children }, path) {
    const paragraphs = comment?.split("\n\n") ?? [];
    facts.push(`move ${path}`, ...paragraphs.map((text) => `comment ${path} ${text}`));
    if (mark) facts.push(`mark ${path} ${mark}`);
    for (const node of children) visit(node, path + node.square);
  }
  visit(game, "");
  for (const { line, appraisals } of game.reviews) {
    appraisals.forEach(({ depth }, ply) => {
      for (let less = 1; less <= depth; less++) facts.push(`review ${line.slice(0, ply)} ${less}`);
    });
  }
  return facts;
}
