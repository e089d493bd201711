import { useState } from "preact/hooks";
import type { Strings } from "../../../strings";
import { openDialog } from "../../../ui/dialogs/dialog";
import { Copyable, Field } from "../../../ui/dialogs/parts";
import { METHODS, type Method, snippet } from "../../../ui/dialogs/snippets";
import { dialogWords } from "../../../ui/dialogs/words";
import { positionOf } from "./id";
import { trainerWords } from "./words";

export function sharePuzzle(id: string, t: Strings) {
  openDialog(trainerWords(t).share, <Share id={id} t={t} />, t, "narrow");
}

function Share({ id, t }: { id: string; t: Strings }) {
  const { share, embed } = dialogWords(t);
  const [method, setMethod] = useState<Method>("script");
  // Without the query, so that it opens in its reader's language.
  const link = new URL(`${location.pathname}#${id}`, location.href);
  const attributes = { mode: "puzzle", position: positionOf(id) ?? "" };
  const code = snippet(method, new URL(".", link), attributes);
  return (
    <div class="stack">
      <div class="field">
        <span aria-hidden="true">{share.link}</span>
        <Copyable label={share.link} text={link.href} rows={1} t={t} />
      </div>
      <Field<Method>
        label={embed.method}
        values={METHODS}
        names={embed.methods}
        value={method}
        onChoose={setMethod}
      />
      <Copyable key={code} label={embed.snippet} text={code} rows={6} t={t} />
    </div>
  );
}
