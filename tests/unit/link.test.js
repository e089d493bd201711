import { expect, test } from "vitest";
import { fragmentOf, MAX_LINK_LENGTH, readFragment } from "../../www/records/link";
import { plainRecord } from "../../www/records/record";
import { OPENING_BOARD } from "../browser/support/games.js";
import { randomRecord, seeded, serveWasm } from "./support/records.js";

await serveWasm();

const F5D6C3 = ["f5", "d6", "c3"];

/** As version 2 wrote it. Every later version must open this. */
const VERSION_2 =
  "#v=2&position=f5d6&at=4&black=Ada&tag=Title%3A%E8%99%8E&result=0-64&note0=Start&mark1=1&line1=f6e6&tag2=clk%3A0%3A05&note4=Why+not%3F&end";

test("a link of version 2 holds variations, notes, tags, the result and the place", () => {
  const f6 = { square: "f6", children: [{ square: "e6", comment: "Why not?", children: [] }] };
  const d6 = { square: "d6", tags: [["clk", "0:05"]], children: [] };
  const record = {
    ...plainRecord(
      "",
      [
        ["Black", "Ada"],
        ["Title", "虎"],
      ],
      "0-64",
    ),
    comment: "Start",
    children: [{ square: "f5", mark: "!", children: [d6, f6] }],
  };
  const path = ["f5", "f6", "e6"];
  expect(fragmentOf(record, path)).toBe(VERSION_2);
  for (const after of ["", ".", ")"])
    expect(readFragment(VERSION_2 + after)).toEqual({ record, path });
});

test("links of version 1 open, and a plain game still makes one", () => {
  const old = `#position=${OPENING_BOARD}+O+e3&ply=0&black=L%C3%A9a&white=B&event=Open&date=2025`;
  const tags = Object.entries({ Black: "Léa", White: "B", Event: "Open", Date: "2025" });
  const record = plainRecord(`${OPENING_BOARD} O e3`, tags);
  expect(readFragment(`https://example.com/${old}`)).toEqual({ record, path: [] });
  expect(fragmentOf(record, [])).toBe(old);
  expect(readFragment("#position=1.+F5+D6+2.+C3&ply=2").path).toEqual(["f5", "d6"]);
  expect(readFragment("#position=")).toEqual({ record: plainRecord(""), path: [] });
  expect([readFragment(""), readFragment("#top")]).toEqual([null, null]);
});

test.for(["9", "-1", "x", "", "9&at=99"])("ply=%s opens the game at its end", (ply) => {
  expect(readFragment(`#position=f5d6c3&ply=${ply}`)).toEqual({
    record: plainRecord("f5d6c3"),
    path: F5D6C3,
  });
});

test("a damaged link gives its good moves, and says why there are no more", () => {
  expect(readFragment("#position=f5d6c3d")).toMatchObject({
    path: F5D6C3,
    fault: { code: "linkCutOff" },
  });
  expect(readFragment(`#position=${OPENING_BOARD.slice(0, 40)}`).fault.code).toBe("linkCutOff");
  expect(readFragment("#v=2&position=f5d6c3a1&result=0-64&line1=f6&note4=a1%3F&end")).toEqual({
    record: plainRecord("f5d6c3"),
    path: F5D6C3,
    fault: {
      code: "linkDamaged",
      reason: { code: "noFlips", number: 4, move: "a1", side: "white" },
    },
  });
  expect(readFragment("#v=3&position=f5d6c3&new=1")).toMatchObject({
    path: F5D6C3,
    fault: { code: "linkTooNew" },
  });
  const long = fragmentOf({ ...plainRecord("f5"), comment: "x".repeat(MAX_LINK_LENGTH) });
  expect(readFragment(long).fault.code).toBe("linkCutOff");
});

test("a variation cannot bring a board of its own", () => {
  expect(readFragment(`#v=2&position=f5&line0=${OPENING_BOARD}+O+e3&end`)).toMatchObject({
    record: plainRecord("f5"),
    fault: { code: "linkDamaged", reason: { code: "notAMove", number: 1 } },
  });
});

/** Whether `part` says nothing that `whole` does not, except that a comment may end early. */
const isPartOf = (part, whole) =>
  (whole.comment ?? "").startsWith(part.comment ?? "") &&
  ["mark", "result", "start"].every((key) => !part[key] || part[key] === whole[key]) &&
  (part.tags ?? []).every((tag, index) => `${tag}` === `${whole.tags[index]}`) &&
  part.children.every(
    (child, index) =>
      child.square === whole.children[index].square && isPartOf(child, whole.children[index]),
  );

test("any record reads back, and cut anywhere gives a part of itself and a message", () => {
  const random = seeded(2);
  for (let round = 0; round < 200; round++) {
    const record = randomRecord(random);
    const path = [];
    for (let node = record; node.children.length > 0 && random(9); path.push(node.square)) {
      node = node.children[random(node.children.length)];
    }
    const link = new URL(fragmentOf(record, path), "https://example.com").href;
    expect(readFragment(link)).toEqual({ record, path });
    const first = link.indexOf("position=") + "position=".length;
    for (let cuts = link.includes("#v=2") ? 10 : 0; cuts > 0; cuts--) {
      const cut = link.slice(0, first + random(link.length - first));
      const read = readFragment(cut);
      expect([read.fault, isPartOf(read.record, record)], cut).toEqual([
        { code: "linkCutOff" },
        true,
      ]);
    }
  }
});
