import { Fragment } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Strings } from "../../strings";
import { CommentText } from "../../ui/comment";
import { Move } from "../../ui/move";
import type { Note } from "./answers";

interface Props {
  t: Strings;
  notes: Note[];
  /** The move on the board. */
  ply: number;
  /** The first move that the reader should have in sight. */
  top: number;
}

/** What a screen reader is to say of the notes on some moves. */
export const commentsOn = (notes: Note[], first: number, last: number) =>
  notes.flatMap(({ ply, comment }) => (comment && ply >= first && ply <= last ? comment : []));

/** A line's moves and comments, to be read. */
export function Notation({ t, notes, ply, top }: Props) {
  const box = useRef<HTMLElement>(null);
  const comments = commentsOn(notes, top, Infinity).length;
  // Not scrollIntoView, which would scroll the host's page too.
  useLayoutEffect(() => {
    const first = box.current?.querySelector<HTMLElement>(`[data-ply="${top}"]`);
    box.current?.scrollTo({ top: first?.offsetTop ?? 0 });
  }, [top, notes.length, comments]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <section ref={box} class="notation" aria-label={t.moves} tabIndex={0}>
      {notes.map((note) => (
        <Fragment key={`${note.ply} ${note.square}`}>
          {note.square && (
            <Move
              t={t}
              ply={note.ply}
              side={note.side}
              text={note.square + (note.mark ?? "")}
              isCurrent={note.ply === ply}
            />
          )}
          {note.comment && (
            <p dir="auto">
              <CommentText text={note.comment} t={t} />
            </p>
          )}
        </Fragment>
      ))}
    </section>
  );
}
