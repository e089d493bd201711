/** Reads one set of files. The page then stops this worker, which frees its memory. */
import init, { Reader } from "../wasm/records/outflank.js";
import { contentOf } from "./content";
import type { Problem } from "./list";
import type { FromWorker, ToWorker } from "./protocol";

const MOST_PROBLEMS = 100;

const post = (message: FromWorker) => self.postMessage(message);

function readAll({ sources, nameFiles: earlier }: ToWorker): void {
  const problems: Problem[] = [];
  let file = "";
  let unopened = 0;
  const reader = new Reader(MOST_PROBLEMS, (finding) => {
    if ("fault" in finding) problems.push({ file, ...finding });
    else post({ type: "games", page: { ...finding, file, text: new Blob([finding.text]) } });
  });

  for (const names of earlier.map(contentOf)) {
    if (names instanceof Uint8Array) reader.addNames(names);
  }
  const all = sources.map((source) => ({
    name: source instanceof File ? source.name : "",
    content: contentOf(source),
  }));
  const nameFiles: File[] = [];
  const games = all.filter(({ name, content }) => {
    if (!(content instanceof Uint8Array && reader.addNames(content))) return true;
    nameFiles.push(new File([content], name));
    return false;
  });
  // Name files with no games are read as games, which tells the user what is missing.
  for (const { name, content } of games.length > 0 ? games : all) {
    file = name;
    if (typeof content === "string") reader.readText(content);
    else if (content) reader.readWthor(content);
    else {
      unopened++;
      problems.push({ file, fault: { code: "unopened" } });
    }
  }
  const hasWthor = games.some(({ content }) => content instanceof Uint8Array);
  const missingNames = hasWthor ? reader.missingNames() : [];
  const problemCount = reader.problemCount + unopened;
  post({ type: "done", report: { problems, problemCount, nameFiles, missingNames } });
}

self.onmessage = async ({ data }: MessageEvent<ToWorker>) => {
  try {
    await init({ module_or_path: data.module });
    readAll(data);
  } catch (error) {
    // A rejection, unlike an exception, would never reach the page.
    post({ type: "crash", reason: String(error) });
  }
};
