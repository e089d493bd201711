// Pieces that several dialogs are made of.

import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Board } from "../../board/board";
import type { Scene } from "../../board/scene";
import { MAX_LINK_LENGTH } from "../../records/link";
import type { Strings } from "../../strings";
import { Choice, type ChoiceProps } from "../choice";
import { clipped } from "../clipped";
import { dialogWords } from "./words";

export function Field<Value extends string | number>(props: ChoiceProps<Value>) {
  return (
    <div class="field">
      <span aria-hidden="true">{props.label}</span>
      <Choice {...props} />
    </div>
  );
}

interface CopyableProps {
  label: string;
  text: string;
  rows: number;
  t: Strings;
  /** More buttons. */
  children?: ComponentChildren;
}

export function Copyable({ label, text, rows, t, children }: CopyableProps) {
  const area = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState("");
  const words = dialogWords(t);
  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome(words.copied);
    } catch {
      area.current?.select();
      setOutcome(words.copyByHand);
    }
  }
  // A box that held megabytes would hold up the page. A copy by hand still takes the whole text.
  const shown = clipped(text, MAX_LINK_LENGTH);
  function onCopy(event: ClipboardEvent) {
    if (shown === text || area.current?.selectionEnd !== area.current?.value.length) return;
    event.preventDefault();
    event.clipboardData?.setData("text/plain", text.slice(area.current?.selectionStart));
  }
  return (
    <div class="code">
      <textarea ref={area} readOnly aria-label={label} rows={rows} value={shown} onCopy={onCopy} />
      <div class="buttons">
        <button type="button" class="action" onClick={copy}>
          {words.copy}
        </button>
        {children}
        <span role="status">{outcome}</span>
      </div>
    </div>
  );
}

/** A board that is only to be looked at. */
export function Diagram({ scene, label }: { scene: Scene; label: string }) {
  return (
    <div class="diagram">
      <Board scene={scene} label={label} />
    </div>
  );
}
