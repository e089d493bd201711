import { expect, test } from "vitest";
import { checkNode } from "../../scripts/setup.js";

test.for(["18.20.8", "20.18.3", "21.7.3", "22.0.0", "22.11.0"])("Node %s is refused", (version) => {
  expect(() => checkNode(version)).toThrow(`or 20.19 (https://nodejs.org), not ${version}`);
});

test.for(["20.19.0", "22.12.0", "23.0.0", "24.1.0"])("Node %s will do", (version) => {
  expect(() => checkNode(version)).not.toThrow();
});
