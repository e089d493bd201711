/** Reads one set of files. The page then stops this worker, which frees its memory. */
import { Reader } from "../wasm/records/outflank.js";
import { contentOf } from "./content";
import type { Warning } from "./fault";
import { serveJobs } from "./job-server";
import type { Page, Problem, Report, Warned } from "./list";

const MOST_PROBLEMS = 100;

/** `earlier` are WTHOR's name files from an earlier reading. */
function readAll(sources: Blob[], earlier: Blob[], onPage: (page: Page) => void): Report {
  const problems: Problem[] = [];
  const warnings: Warned[] = [];
  let file = "";
  let unopened = 0;
  /** Of the file that is being read. They are told with its first game, if it has one. */
  let guesses: Warning[] = [];
  let guessCount = 0;
  const reader = new Reader(MOST_PROBLEMS, (finding) => {
    if (!("fault" in finding) || finding.partial) {
      guessCount += guesses.length;
      warnings.push(...guesses.splice(0).map((warning) => ({ file, warning })));
    }
    if ("fault" in finding) problems.push({ file, ...finding });
    else if ("warning" in finding) warnings.push({ file, ...finding });
    else onPage({ ...finding, file, text: new Blob([finding.text]) });
  });

  for (const names of earlier.map((names) => contentOf(names))) {
    if (names instanceof Uint8Array) reader.addNames(names);
  }
  const all = sources.map((source) => {
    const guessed: Warning[] = [];
    const name = source instanceof File ? source.name : "";
    return { name, content: contentOf(source, guessed), guessed };
  });
  const nameFiles: File[] = [];
  const games = all.filter(({ name, content }) => {
    if (!(content instanceof Uint8Array && reader.addNames(content))) return true;
    nameFiles.push(new File([content], name));
    return false;
  });
  // Name files with no games are read as games, which tells the user what is missing.
  for (const { name, content, guessed } of games.length > 0 ? games : all) {
    [file, guesses] = [name, guessed];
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
  const warningCount = reader.warningCount + guessCount;
  return { problems, problemCount, warnings, warningCount, nameFiles, missingNames };
}

const jobsWith = (onPage: (page: Page) => void) => ({
  read: (sources: Blob[], nameFiles: Blob[]) => readAll(sources, nameFiles, onPage),
});

export type Jobs = ReturnType<typeof jobsWith>;

serveJobs(jobsWith);
