import { publishWords } from "../../../strings/publish-words";
import { Choice } from "../../../ui/choice";
import type { ViewProps } from "../../../ui/props";

/** Once a reader has changed a page's study, both the author's game and theirs stay within reach. */
export function VersionChoice({ session, t, versions }: ViewProps) {
  const own = versions?.list() ?? [];
  if (!versions || own.length === 0) return null;
  const words = publishWords(t).versions;
  const when = new Intl.DateTimeFormat(t.lang, { dateStyle: "medium", timeStyle: "short" }).format;
  const ids = own.map(({ id }) => id);
  const names = Object.fromEntries(own.map(({ id, created }) => [id, words.own(when(created))]));
  return (
    <div class="versions">
      <Choice<string>
        label={words.title}
        values={["", ...ids]}
        names={{ "": words.authors, ...names }}
        value={ids.includes(session.game.id) ? session.game.id : ""}
        // Here the arrows choose a version, and must not also step through the game.
        events={{ onKeyDown: (event) => event.stopPropagation() }}
        onChoose={versions.open}
      />
    </div>
  );
}
