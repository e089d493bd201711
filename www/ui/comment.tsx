import { useState } from "preact/hooks";
import type { Strings } from "../strings";
import { publishWords } from "../strings/publish-words";
import { clipped } from "./clipped";

/** A browser takes seconds to lay out a megabyte, and longer than that for each further one. */
export const COMMENT_PART = 10_000;

interface Props {
  text: string;
  t: Strings;
  /** How many characters to show at first. */
  most?: number;
}

/** A comment's text, of which a very long one shows a part at a time. */
export function CommentText({ text, t, most = COMMENT_PART }: Props) {
  const [more, setMore] = useState(0);
  return (
    <>
      {clipped(text, most + more)}
      {text.length > most + more && (
        <button type="button" class="plain" onClick={() => setMore(more + COMMENT_PART)}>
          {publishWords(t).more}
        </button>
      )}
    </>
  );
}
