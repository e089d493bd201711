// A game in a link, as docs/formats.md describes. It is all in the fragment, which no server ever
// sees. Each field builds only on those before it, so a link that is cut off still gives them.

import { replay } from "../wasm/rules/outflank.js";
import type { Fault } from "./fault";
import {
  type GameRecord,
  type Mark,
  type MoveNode,
  mainLine,
  plainRecord,
  type Tag,
} from "./record";

const VERSION = 2;

/** What is past this many characters is read as cut off. */
export const MAX_LINK_LENGTH = 100_000;

/** Far more than a board and a game with numbered moves. */
const LONGEST_POSITION = 1000;

/** The tags that have a field of their own. A link with nothing more is of version 1. */
const NAMED_TAGS = ["Black", "White", "Event", "Date"];

/** In the order of their numbers in PGN. */
const MARKS: Mark[] = ["!", "?", "!!", "??", "!?", "?!"];

type Field = [key: string, value: string];

const squaresOf = (line: MoveNode[]) => line.map(({ square }) => square).join("");

/** `path` is the squares from the start to the move to show; without it, the end is shown. */
export function fragmentOf(record: GameRecord, path?: readonly string[]): string {
  const nodes = [record, ...mainLine(record)];
  const position = `${record.start} ${squaresOf(mainLine(record))}`.trim();
  const tagField = (key: string, [name, value]: Tag): Field => [key, `${name}:${value}`];
  const fields = record.tags.map(
    (tag): Field =>
      NAMED_TAGS.includes(tag[0]) ? [tag[0].toLowerCase(), tag[1]] : tagField("tag", tag),
  );
  if (record.result) fields.push(["result", record.result]);
  // Moves are numbered as their lines are written, so this loop adds to what it goes through.
  for (const [number, node] of nodes.entries()) {
    if (node.comment) fields.push([`note${number}`, node.comment]);
    if ("square" in node) {
      if (node.mark) fields.push([`mark${number}`, `${MARKS.indexOf(node.mark) + 1}`]);
      for (const tag of node.tags ?? []) fields.push(tagField(`tag${number}`, tag));
    }
    for (const first of node.children.slice(1)) {
      const line = [first, ...mainLine(first)];
      fields.push([`line${number}`, squaresOf(line)]);
      nodes.push(...line);
    }
  }
  const shown = path && nodes.indexOf(follow(record, path));
  const cursor: Field[] =
    shown === undefined ? [] : [[shown > (path?.length ?? 0) ? "at" : "ply", `${shown}`]];
  const query = new URLSearchParams([["position", position], ...cursor, ...fields]);
  const isPlain = fields.every(([key]) => namedTag(key));
  return isPlain ? `#${query}` : `#v=${VERSION}&${query}&end`;
}

const namedTag = (key: string) => NAMED_TAGS.find((name) => name.toLowerCase() === key);

const follow = (record: GameRecord, path: readonly string[]) =>
  path.reduce<GameRecord | MoveNode>(
    (node, square) => node.children.find((child) => child.square === square) ?? node,
    record,
  );

export interface Linked {
  record: GameRecord;
  /** The squares from the start to the move to show. */
  path: string[];
  /** Why the record may be only a part of what was sent. */
  fault?: Fault;
}

/** The game in an address or its fragment, if there is one. The rules must be loaded. */
export function readFragment(address: string): Linked | null {
  const whole = address.includes("#") ? address.slice(address.indexOf("#") + 1) : "";
  const text = whole.slice(0, MAX_LINK_LENGTH);
  // A cut may fall inside the escape of a letter.
  const query = new URLSearchParams(text.replace(/%[\da-f]?$/i, ""));
  if (!query.has("position")) return null;
  const version = Number(query.get("v") ?? 1);
  const fields = [...query];
  // Punctuation that follows a link in a message may be taken for a part of it.
  const isCut = version > 1 ? !fields.some(([key]) => /^end\W*$/.test(key)) : text !== whole;
  const [lastKey, lastValue = ""] = fields.at(-1) ?? [];
  if (isCut) {
    fields.pop();
    // Part of a comment or a line is worth keeping, but part of a name or a result would mislead.
    if (lastKey?.match(/^(note|line)\d/)) fields.push([lastKey, lastValue.replace(/\ufffd$/, "")]);
  }

  const { position, fault: badPosition } = longestPosition(query.get("position") ?? "");
  const record = plainRecord(position);
  const reader = new FieldReader(record, badPosition);
  const end = reader.places.at(-1);
  for (const [key, value] of fields) reader.add(key, value);
  const ply = query.get("ply")?.match(/^\d+$/) ? Number(query.get("ply")) : Infinity;
  const at = reader.places[Number(query.get("at") ?? Number.NaN)];
  const path = at?.path ?? end?.path.slice(0, ply) ?? [];

  const reason = reader.fault;
  if (version > VERSION) return { record, path, fault: { code: "linkTooNew" } };
  if (isCut || (lastKey === "position" && endsEarly(badPosition))) {
    return { record, path, fault: { code: "linkCutOff" } };
  }
  if (!reason) return { record, path };
  // The result was that of moves that are gone.
  if (badPosition) record.result = "";
  return { record, path, fault: { code: "linkDamaged", reason } };
}

const endsEarly = (fault?: Fault) =>
  fault?.code === "noSide" ||
  (fault?.code === "cellCount" && fault.count < 65) ||
  (fault?.code === "notAMove" && /^[a-h]$/.test(fault.text));

/** As much of a position as the rules accept, as they write it, and why they refuse the rest. */
function longestPosition(text: string): { position: string; fault?: Fault } {
  let fault: Fault | undefined;
  for (let length = text.length; ; length = Math.min(length - 1, LONGEST_POSITION)) {
    try {
      const { start, plies } = replay(text.slice(0, length));
      return { position: `${start} ${plies.map(({ move }) => move).join("")}`, fault };
    } catch (error) {
      if (length === 0) throw error;
      fault ??= { ...(error as Fault) };
    }
  }
}

/** Adds a link's fields to the record of its main line. */
class FieldReader {
  /** The start and the moves, by their numbers. */
  readonly places: { node: GameRecord | MoveNode; path: string[] }[];

  constructor(
    private readonly record: GameRecord,
    public fault: Fault | undefined,
  ) {
    const line = mainLine(record);
    const squares = line.map(({ square }) => square);
    this.places = [record, ...line].map((node, ply) => ({ node, path: squares.slice(0, ply) }));
  }

  add(key: string, value: string) {
    const [, kind, number] = key.match(/^([a-z]+)(\d*)$/) ?? [];
    const place = this.places[Number(number)];
    // After a bad line, the moves' numbers can no longer be trusted.
    if (!place || !value || (number && this.fault)) return;
    const { node, path } = place;
    const [name, tag] = [namedTag(key), value.match(/^([^:]+):(.*)$/s)];
    if (name) this.record.tags.push([name, value]);
    else if (key === "result") this.record.result = value;
    else if (kind === "note") node.comment = value;
    else if (kind === "line") this.#addLine(node, path, value);
    else if (kind === "tag" && tag?.[1] && (tag[2] || "square" in node)) {
      node.tags ??= [];
      node.tags.push([tag[1], tag[2] ?? ""]);
    } else if (kind === "mark" && "square" in node && MARKS[Number(value) - 1]) {
      node.mark = MARKS[Number(value) - 1];
    }
  }

  #addLine(from: GameRecord | MoveNode, before: string[], moves: string) {
    const read = longestPosition(`${this.record.start} ${before.join("")} ${moves}`);
    const line = plainRecord(read.position);
    // At the usual start, the rules would also take a board in place of the first moves.
    if (line.start !== this.record.start) {
      this.fault ??= { code: "notAMove", number: 1, text: moves.slice(0, 20) };
      return;
    }
    this.fault ??= read.fault;
    let [node, path] = [from, before];
    for (const { square } of mainLine(line).slice(before.length)) {
      const known = node.children.find((child) => child.square === square);
      const child = known ?? { square, children: [] };
      if (!known) node.children.push(child);
      [node, path] = [child, [...path, square]];
      this.places.push({ node, path });
    }
  }
}
