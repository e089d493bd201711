// What the Embed dialog's choices make of a game: the element's attributes, and a record if one is needed.

import { SETTING_ATTRIBUTES } from "../element/attribute-names";
import { recordOf } from "../model/export";
import { type Game, lineOf, playedLine, playerOf, tagOf } from "../model/game";
import type { Line, Side } from "../model/line";
import { isEngine } from "../model/player";
import { budgetKey, DEFAULTS, opponentAt, type Settings } from "../model/settings";
import { lineThrough, nodeAt, type Parent, samePath, startsWith } from "../model/tree";
import type { GameRecord, MoveNode } from "../records/record";
import type { Strings } from "../strings";
import { playerName } from "../strings/player-name";

export const STARTS = ["current", "opening"] as const;
export const ANSWERS = ["engine", "author"] as const;

export interface EmbedChoices extends Settings {
  start: (typeof STARTS)[number];
  /** Who says what a puzzle's answer is. */
  answer: (typeof ANSWERS)[number];
  /** Empty for the visitor's own. */
  lang: string;
}

export interface Embedding {
  attributes: Record<string, string>;
  record?: GameRecord;
}

/** Why the choices would give visitors nothing to do. */
export type Obstacle = "noMoves" | "played" | "finished" | "noPuzzle";

/** How a game is embedded in one of the modes. */
interface Recipe {
  /** The settings that it has a use for. */
  keys(settings: Settings): (keyof Settings)[];
  /** Whether the game's next moves can be its answer. */
  hasAnswer?: boolean;
  show(game: Game, line: Line, choices: EmbedChoices, t: Strings): Embedding | Obstacle;
}

const BOARD = ["theme", "rotate", "showNumbers", "showFlips", "sound"] as const;

function engineKeys(settings: Settings): (keyof Settings)[] {
  const keys = [budgetKey(settings.style), "style"] as const;
  if (settings.human !== "none") return [...keys];
  const shared = budgetKey(opponentAt(settings, "white").style);
  const own = shared === "ms" ? "whiteMs" : "whitePlayouts";
  return [...keys, "whiteStyle", settings[own] ? own : shared];
}

const RECIPES: Record<Settings["mode"], Recipe> = {
  play: {
    keys: (settings) => ["human", ...engineKeys(settings), "showSearch", ...BOARD],
    show(game, line, { start }) {
      if (start === "opening") return { attributes: {} };
      return line.over ? "played" : { attributes: { ...wholeLine(line), ...namesAt(game, line) } };
    },
  },
  view: {
    keys: () => ["mode", ...BOARD],
    show: (game, line, _, t) =>
      line.length > 0 || game.comment ? wholeGame(game, line, t) : "noMoves",
  },
  study: {
    keys: () => ["mode", "showSearch", ...BOARD],
    show: (game, line, _, t) => wholeGame(game, line, t),
  },
  puzzle: { keys: () => ["mode", ...BOARD], hasAnswer: true, show: puzzleAt },
  diagram: {
    keys: () => ["mode", "theme", "rotate", "showNumbers", "numbersFrom"],
    show: (_, { position }) => ({ attributes: { position } }),
  },
};

export const settingKeys = (settings: Settings) => RECIPES[settings.mode].keys(settings);

export const offersAnswers = (game: Game, line: Line, { mode }: Settings) =>
  !!RECIPES[mode].hasAnswer && goesOn(game, line);

/** `place` is where the site's board stands in the game. */
export const startOf = (game: Game, place: Line, { start }: EmbedChoices) =>
  start === "current" ? place : lineOf(game, lineThrough(game)).at(0);

export function embeddingOf(
  game: Game,
  place: Line,
  choices: EmbedChoices,
  t: Strings,
): Embedding | Obstacle {
  const shown = RECIPES[choices.mode].show(game, startOf(game, place, choices), choices, t);
  if (typeof shown === "string") return shown;
  const attributes = { ...withoutEmpty(shown.attributes), ...settingAttributes(choices) };
  return { ...shown, attributes };
}

function settingAttributes(choices: EmbedChoices) {
  // A page keeps its opponent even if the defaults change.
  const always: (keyof Settings)[] = ["human", "playouts", "ms"];
  const keys = settingKeys(choices).filter(
    (key) => always.includes(key) || choices[key] !== DEFAULTS[key],
  );
  const pairs = keys.map((key) => [SETTING_ATTRIBUTES[key], `${choices[key]}`]);
  return { ...Object.fromEntries(pairs), ...withoutEmpty({ lang: choices.lang }) };
}

const withoutEmpty = (attributes: Record<string, string>) =>
  Object.fromEntries(Object.entries(attributes).filter(([, value]) => value));

function puzzleAt(
  game: Game,
  line: Line,
  { answer }: EmbedChoices,
  t: Strings,
): Embedding | Obstacle {
  if (line.over) return "finished";
  if (answer === "author" && goesOn(game, line)) {
    return { attributes: { ply: `${line.ply}` }, record: published(withoutLeadIn(game, line), t) };
  }
  const { position } = line;
  return position ? { attributes: { position, ...namesAt(game, line) } } : "noPuzzle";
}

function wholeGame(game: Game, line: Line, t: Strings): Embedding {
  const record = published(game, t);
  // Only a page with a record downloads the reader.
  if (isBare(game, record)) return { attributes: { ...wholeLine(line), ...namesOf(record) } };
  const isMainLine = samePath(line.squares, lineThrough(game));
  return { attributes: { position: isMainLine ? "" : line.position, ply: `${line.ply}` }, record };
}

const wholeLine = ({ line, ply }: Line) => ({ position: line, ply: line && `${ply}` });

/** The players in the tags played one line alone. */
const namesAt = (game: Game, { path }: Line) =>
  startsWith(playedLine(game), path) ? namesOf(game) : {};

const namesOf = (record: GameRecord) => ({
  "black-name": tagOf(record, "Black"),
  "white-name": tagOf(record, "White"),
});

/** Of those who played here only an engine is named: to a visitor, the author is not "You". */
function published(game: Game, t: Strings): GameRecord {
  const nameOf = (_: Game, side: Side) => {
    const player = playerOf(game, side);
    return player && isEngine(player) ? playerName(game, side, t) : "";
  };
  const record = recordOf(game, nameOf);
  return { ...record, tags: record.tags.filter(([, value]) => value) };
}

/** Whether attributes can say all that the game does, but for the day on which it was played here. */
const isBare = (game: Game, { tags, result }: GameRecord) =>
  !result &&
  !tagOf(game, "Date") &&
  tags.every(([name]) => ["Black", "White", "Date", "Dealt"].includes(name)) &&
  !hasNotes(game) &&
  !hasVariations(game);

/** Whether anything is written at this move or after it. */
export const hasNotes = (node: Parent | MoveNode): boolean =>
  !!node.comment || "mark" in node || node.children.some(hasNotes);

const hasVariations = ({ children }: Parent): boolean =>
  children.length > 1 || children.some(hasVariations);

/** Whether the game has a move after this place. */
const goesOn = (game: Game, { path }: Line) => (nodeAt(game, path) ?? game).children.length > 0;

/** The game with the moves that lead to a place left bare, as a puzzle has no use for their notes. */
function withoutLeadIn(game: Game, { path }: Line): Game {
  const node = nodeAt(game, path);
  if (!node) return game;
  const children = path
    .slice(0, -1)
    .reduceRight<MoveNode[]>((children, square) => [{ square, children }], [node]);
  return { ...game, comment: undefined, children };
}
