// Turns a file into a table of games.

import { hash } from "../../platform/hash";
import type { Content } from "../../records/content";
import type { Fault } from "../../records/fault";
import { readRow } from "../../records/row";
import { type Caution, type Flaw, Reader } from "../../wasm/records/outflank.js";
import { type GameTable, type Kind, NAME_FILES } from "./archive";
import { buildTable } from "./table";

/** Why a file is not kept. */
export type Refusal = Fault | { code: "noRoom" };

/** The first few things that were wrong with a file that is kept, or had to be changed or guessed. */
export type Remark = Omit<Flaw, "partial"> | Caution;

const MOST_REMARKS = 3;

export type Indexing =
  { table: GameTable; problems: number; remarks: Remark[] } | { refusal: Refusal };

export function identify(content: Content): { id: string; kind: Kind } {
  const id = hash(content).toString(36);
  if (typeof content === "string") return { id, kind: "text" };
  const reader = new Reader(0, () => {});
  reader.addNames(content);
  const missing = reader.missingNames();
  reader.free();
  return { id, kind: NAME_FILES.find((name) => !missing.includes(name)) ?? "wthor" };
}

/** Leaves out the games that have a fault, and gives up as soon as there are more than `room`. */
export function indexFile(
  content: Content,
  names: Content[],
  room: number,
  onProgress: (games: number) => void,
): Indexing {
  const remarks: Remark[] = [];
  let [games, problems] = [0, 0];
  const table = buildTable((add) => {
    const texts: Blob[] = [];
    let textLength = 0;
    const reader = new Reader(MOST_REMARKS, (finding) => {
      if ("warning" in finding) return void remarks.push(finding);
      if ("fault" in finding) {
        const { number, line, fault } = finding;
        return void remarks.push({ number, line, fault });
      }
      games += finding.count;
      if (games > room) throw new RangeError("no room");
      const details = finding.details.split("\n");
      finding.games.split("\n", finding.count).forEach((row, at) => {
        const { summary, to } = readRow(row, details[at]);
        add({ ...summary, textEnd: to ? textLength + to : undefined });
      });
      if (finding.text.length > 0) texts.push(new Blob([finding.text]));
      textLength += finding.text.length;
      onProgress(games);
    });
    try {
      for (const file of names) if (typeof file !== "string") reader.addNames(file);
      if (typeof content === "string") reader.readText(content);
      else reader.readWthor(content);
    } catch (error) {
      if (games <= room) throw error;
    }
    problems = reader.problemCount;
    reader.free();
    return texts;
  });
  if (games > room) return { refusal: { code: "noRoom" } };
  if (games > 0) return { table, problems, remarks };
  return { refusal: remarks.find((it) => "fault" in it)?.fault ?? { code: "noGames" } };
}
