// What is said of the archives wherever files are added.

import { isolated } from "../../../records/bidi";
import type { Strings } from "../../../strings";
import { recordWords } from "../../../strings/record-words";
import { MOST_FILES, MOST_GAMES } from "../archive";
import { type Report, theArchives } from "../archives";
import { explorerWords } from "../words";
import { Failure } from "./failure";

/** The progress of indexing, and whatever is wrong with storage. */
export function ArchiveStatus({ t }: { t: Strings }) {
  const words = explorerWords(t).archives;
  const archives = theArchives();
  const { progress, failure, unsaved, store } = archives;
  if (progress) {
    const text = words.indexing(progress.games);
    return (
      <div class="indexing">
        <progress aria-label={text} {...(progress.share > 0 && { value: progress.share })} />
        <span class="small">{text}</span>
      </div>
    );
  }
  const trouble =
    (failure ? recordWords(t).fault(failure) : "") ||
    (unsaved.length > 0 ? words.unsaved(unsaved.length) : store.isBlocked && words.blocked);
  return trouble ? <Failure t={t} text={trouble} onRetry={() => archives.refresh()} /> : null;
}

export function reportText({ added, present }: Report, t: Strings): string {
  const words = explorerWords(t).archives;
  return [added && words.added(added), present && words.present(present)].filter(Boolean).join(" ");
}

const MOST_REFUSALS = 100;

export function Refusals({ t, refused }: { t: Strings; refused: Report["refused"] }) {
  if (refused.length === 0) return null;
  const noRoom = explorerWords(t).archives.noRoom(MOST_GAMES, MOST_FILES);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <div class="problems" role="alert" tabIndex={0}>
      {refused.slice(0, MOST_REFUSALS).map(({ name, refusal }, index) => (
        <p key={index}>
          {name && `${isolated(name)}: `}
          {refusal.code === "noRoom" ? noRoom : recordWords(t).fault(refusal)}
        </p>
      ))}
    </div>
  );
}
