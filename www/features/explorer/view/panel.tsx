import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { openingName } from "../../../model/opening-name";
import type { Session } from "../../../model/session";
import { recordWords } from "../../../strings/record-words";
import { FileButton } from "../../../ui/dialogs/file-button";
import { Icon } from "../../../ui/icon";
import type { Study } from "../../study/study";
import { theArchives } from "../archives";
import { type Answer, Explorer } from "../explorer";
import { explorerWords } from "../words";
import { openArchives } from "./archives-dialog";
import { BookTable } from "./book-table";
import { choices, choose, type Filter, NO_FILTER } from "./choices";
import { Failure } from "./failure";
import { FilterForm, summaryOf } from "./filter-form";
import { FIRST_LISTED, FoundGames } from "./found-games";
import { MoveTable } from "./move-table";
import { openOpenings } from "./openings-dialog";
import type { ExplorerProps } from "./props";
import { ArchiveStatus } from "./status";

const ICONS = {
  filter: "M4 6h16M7 12h10M10 18h4",
  openings: "M12 7c-2-2-5-2-8-2v13c3 0 6 0 8 2 2-2 5-2 8-2V5c-3 0-6 0-8 2v13",
  clear: "m6 6 12 12M18 6 6 18",
  archives: "M4 5h16v4H4zM6 9v10h12V9M10 13h4",
};

/** It outlives the panel, so that opening that again costs nothing. */
let shared: Explorer | undefined;

export function Panel({
  session,
  study,
  ...site
}: ExplorerProps & { session: Session; study: Study }) {
  const { boards, t } = site;
  const words = explorerWords(t);
  const archives = theArchives();
  shared ??= new Explorer(archives, boards.library, t);
  const explorer = shared;
  const { filter } = choices.value;
  const [isFiltering, setFiltering] = useState(false);
  const { line } = session;
  const { position } = line.current;
  const [longer, setLonger] = useState({ position, listed: FIRST_LISTED });
  const listed = longer.position === position ? longer.listed : FIRST_LISTED;
  useLayoutEffect(() => {
    void explorer.ask({ ...filter, position, listed });
  }, [filter, position, listed]);
  const bar = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void bar.current?.parentElement?.scrollTo(0, 0), [position]);
  useLayoutEffect(() => () => void explorer.ask(undefined), []);

  // The last position's table stays until the next has come, so that nothing flickers.
  const { answer, failure } = explorer;
  const isCurrent = answer?.question.position === position;
  const summary = summaryOf(filter, t);
  const change = (changes: Partial<Filter>) =>
    choose({ filter: { ...choices.value.filter, ...changes } });

  const hasArchives = !!archives.all?.length;

  function found(answer: Answer) {
    const book = <BookTable key="book" t={t} session={session} study={study} />;
    if (answer.total.games === 0) {
      const none = summary ? words.noneFiltered : hasArchives && words.none;
      return [
        none && (
          <p key="none" class="explorer-note">
            {none}
          </p>
        ),
        book,
      ];
    }
    return [
      <MoveTable key="moves" t={t} session={session} study={study} answer={answer} />,
      !hasArchives && book,
      <FoundGames
        key="games"
        {...site}
        explorer={explorer}
        answer={answer}
        onMore={(listed) => setLonger({ position, listed })}
      />,
    ];
  }
  return (
    <>
      <div ref={bar} class="explorer-bar">
        <div>
          <h2>{openingName(line, t.lang) || words.name}</h2>
          {summary && <p class="small">{summary}</p>}
        </div>
        {summary && (
          <BarButton icon="clear" label={words.filter.clear} act={() => change(NO_FILTER)} />
        )}
        <BarButton
          icon="filter"
          label={words.filter.name}
          expanded={isFiltering}
          act={() => setFiltering(!isFiltering)}
        />
        <BarButton icon="openings" label={words.openings.name} act={() => openOpenings(site)} />
        <BarButton icon="archives" label={words.archives.name} act={() => openArchives(t)} />
      </div>
      {isFiltering && <FilterForm t={t} filter={filter} answer={answer} onChange={change} />}
      <ArchiveStatus t={t} />
      {failure ? (
        <Failure t={t} text={recordWords(t).fault(failure)} onRetry={() => explorer.search()} />
      ) : (
        <div class="explorer-found" aria-busy={!isCurrent}>
          {answer ? found(answer) : <p class="explorer-note">{words.loading}</p>}
        </div>
      )}
      {archives.all?.length === 0 && !archives.progress && (
        <div class="explorer-note">
          <p>{words.invitation}</p>
          <FileButton label={words.archives.add} onChoose={(files) => openArchives(t, files)} />
        </div>
      )}
    </>
  );
}

interface BarButtonProps {
  icon: keyof typeof ICONS;
  label: string;
  expanded?: boolean;
  act(): void;
}

function BarButton({ icon, label, expanded, act }: BarButtonProps) {
  return (
    <button
      type="button"
      class="quiet"
      title={label}
      aria-label={label}
      aria-expanded={expanded}
      onClick={act}
    >
      <Icon path={ICONS[icon]} />
    </button>
  );
}
