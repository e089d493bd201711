// Measures the built engine in a real browser. docs/inside/performance.md explains each section.
// Usage: npm run bench -- [--firefox] [--rounds N] [SECTION...]
import { parseArgs } from "node:util";
import { buildThen } from "./build-then.js";

await buildThen(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { firefox: { type: "boolean" }, rounds: { type: "string", default: "9" } },
  });
  const { openBench } = await import("./bench/page.js");
  const { SECTIONS } = await import("./bench/sections.js");
  const rounds = Number(values.rounds);
  if (!Number.isInteger(rounds) || rounds < 1) throw new Error("--rounds must be 1 or more.");
  const sections = (positionals.length > 0 ? positionals : ["kernels", "search"]).map((name) => {
    const section = SECTIONS.get(name);
    if (section) return section;
    throw new Error(`There is no section "${name}". They are: ${[...SECTIONS.keys()].join(", ")}.`);
  });

  const bench = await openBench(values.firefox ? "firefox" : "chrome");
  try {
    console.log(`\n${bench.description}; medians of ${rounds} interleaved rounds`);
    for (const section of sections) await section(bench, rounds);
  } finally {
    await bench.close();
  }
});
