import { expect, test } from "vitest";
import { ripple } from "../../www/board/ripple";
import { nearestStop, STOPS, STRENGTHS, strengthOf } from "../../www/model/settings";
import { expectedMs, recordSpeed } from "../../www/model/speed";
import { stringsFor } from "../../www/strings";
import { snippet } from "../../www/ui/dialogs/snippets";

const board = (firstRow) => firstRow.padEnd(64, "-");

test("the slider is logarithmic from 1 to 10 million, and each stop finds itself", () => {
  const { playouts } = STOPS;
  expect([0, 3, 6, -1].map((stop) => playouts.at(stop))).toEqual([1, 10, 100, 10_000_000]);
  for (const stops of Object.values(STOPS)) {
    expect(stops.map((budget) => nearestStop(stops, budget))).toEqual([...stops.keys()]);
  }
});

test("the slider passes through every word for strength, in order", () => {
  for (const [style, words] of Object.entries(STRENGTHS)) {
    const met = STOPS.playouts.map((playouts) => strengthOf(style, playouts));
    expect([...new Set(met)]).toEqual(Object.keys(words));
  }
});

test("the expected time follows each style's measured speed, and ignores a search too short to time", () => {
  recordSpeed(60, { style: "classic", playouts: 1_000_000, ms: 250 });
  recordSpeed(60, { style: "classic", playouts: 1, ms: 2 });
  recordSpeed(60, { style: "guided", playouts: 100_000, ms: 300 });
  recordSpeed(60, { style: "guided", playouts: 100, ms: 300, exact: 0 });
  expect(expectedMs("guided", 60, 1_000_000)).toBeCloseTo(3000);
  expect(expectedMs("classic", 60, 10_000_000)).toBeCloseTo(2500);
  expect(expectedMs("classic", 14, 10_000_000)).toBeLessThan(1500);
  expect([2500, 123_000].map(stringsFor("en").duration)).toEqual(["about 2.5 s", "about 120 s"]);
});

test("discs turn outwards from a move, and all together when it is undone", () => {
  const [before, after] = [board("XOOO-"), board("XXXXX")];
  const order = ripple(before, after, "e1").sort((a, b) => a.start - b.start);
  expect(order.map(({ index }) => index)).toEqual([4, 3, 2, 1]);
  expect(ripple(after, before, "a1").map(({ start }) => start)).toEqual([0, 0, 0, 0]);
});

test("a snippet keeps a value as text", () => {
  const site = new URL("https://example.com/a&b/");
  const attributes = { position: '"><b>&' };
  expect(snippet("script", site, attributes)).toContain('position="&quot;><b>&amp;"');
  expect(snippet("iframe", site, attributes)).toContain(
    '"https://example.com/a&amp;b/embed.html?position=%22%3E%3Cb%3E%26"',
  );
});
