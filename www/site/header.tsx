import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Controller } from "../element/controller";
import { BOOK, ExplorerTool } from "../features/explorer/view/explorer-tool";
import { explorerWords } from "../features/explorer/words";
import { friendWords } from "../features/friend/words";
import { hasEnded, isBlank, tagOf, wasPlayedHere } from "../model/game";
import { clipped } from "../ui/clipped";
import { forfeitWords } from "../ui/facts";
import { Icon } from "../ui/icon";
import { once } from "../ui/second-tap";
import { launch } from "./features";
import type { Site } from "./props";
import { ThemeButton } from "./theme-button";

const ICONS = {
  play: "m8 5 11 7-11 7z",
  study: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5 20 20",
  puzzles: "M10 5a2 2 0 1 1 4 0v1h4v4h1a2 2 0 1 1 0 4h-1v4H6v-4h1a2 2 0 1 0 0-4H6V6h4z",
  friend:
    "M9 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM3 19a6 5 0 0 1 12 0M15.5 5.2a3 3 0 0 1 0 5.6M17.5 14.5A6 5 0 0 1 21 19",
  menu: "M4 7h16M4 12h16M4 17h16",
  lab: "M9 4h6M10 4v6l-5 8.5a1 1 0 0 0 1 1.5h12a1 1 0 0 0 1-1.5L14 10V4M7.5 15h9",
  rules:
    "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8.5-1.2 1-1.2 1.8M12 16.8v.2",
  open: "M3 7v12h18V8h-9l-2-3H3z",
  myGames: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7v5l3 2",
  newGame: "M4 8h9M17 8h3M15 5v6M4 16h3M11 16h9M9 13v6",
  edit: "m4 20 1-4L16 5l3 3L8 19zM14 7l3 3",
  share: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
  embed: "m8 7-5 5 5 5M16 7l5 5-5 5",
};

type Feature = "newGame" | "rules" | "myGames" | "open" | "edit" | "share" | "embed";

/** Each would take the position on the board to where an engine can be asked about it. */
const LEADS_TO_ANALYSIS: Feature[] = ["edit", "share", "embed"];

function FeatureButton({ feature, ...site }: Site & { feature: Feature }) {
  if (site.boards.forbidsAnalysis && LEADS_TO_ANALYSIS.includes(feature)) return null;
  return (
    <button
      type="button"
      class="quiet"
      aria-haspopup="dialog"
      onClick={() => launch(feature, site)}
    >
      <Icon path={ICONS[feature]} />
      {site.t.site[feature]}
    </button>
  );
}

/** The query goes along, as it may choose the language. */
function PageLink({ page, t }: Site & { page: "lab" | "puzzles" }) {
  return (
    <a class={`quiet ${page}-link`} href={`${page}.html${location.search}`}>
      <Icon path={ICONS[page]} />
      {t.site[page]}
    </a>
  );
}

/** In the header on a wide screen, and in the menu on a narrow one. */
function Extras(site: Site) {
  return (
    <div class="extras">
      <PageLink {...site} page="lab" />
      <FeatureButton {...site} feature="embed" />
      <ThemeButton t={site.t} />
    </div>
  );
}

export function Header(site: Site) {
  const { boards, t } = site;
  const other = boards.shown === boards.play ? "study" : "play";
  return (
    <>
      <button
        type="button"
        class="quiet"
        onClick={() => (other === "play" ? boards.backToPlay() : boards.study())}
      >
        <Icon path={ICONS[other]} />
        {t.site[other]}
      </button>
      <PageLink {...site} page="puzzles" />
      <Extras {...site} />
      <Menu {...site} />
    </>
  );
}

/** The Study button returns to the last study, which may be of another game. */
function StudyMyGame({ boards, t }: Site) {
  const { game } = boards.play.session;
  if (isBlank(game) || game.id === boards.shown.session.game.id) return null;
  return (
    <button type="button" class="quiet" onClick={() => boards.studyPlay()}>
      <Icon path={ICONS.study} />
      {t.site.studyMyGame}
    </button>
  );
}

function Menu(site: Site) {
  const [open, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (!open) return;
    const listeners = new AbortController();
    const { signal } = listeners;
    const close = () => {
      // A dialog gives the focus back to where it was, which must still be on the page.
      if (document.activeElement?.closest(".sheet")) button.current?.focus();
      setOpen(false);
    };
    addEventListener("click", ({ target }) => button.current?.contains(target as Node) || close(), {
      signal,
    });
    addEventListener("keydown", (event) => event.key === "Escape" && close(), { signal });
    // Tab may go on to the board, back along the header, or out of the page.
    const onFocusOut = ({ relatedTarget: next }: FocusEvent) => {
      const isInside = next === button.current || (next as Element | null)?.closest(".sheet");
      if (!isInside && (next || !document.hasFocus())) setOpen(false);
    };
    addEventListener("focusout", onFocusOut, { signal });
    return () => listeners.abort();
  }, [open]);
  return (
    <>
      <button
        ref={button}
        type="button"
        class="quiet"
        aria-label={site.t.site.menu}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        <Icon path={ICONS.menu} />
      </button>
      {open && (
        <>
          <div class="veil" />
          <div class="sheet">
            <fieldset>
              <legend>{site.t.site.groups.play}</legend>
              <FeatureButton {...site} feature="newGame" />
              <button type="button" class="quiet" onClick={() => site.boards.playFriend()}>
                <Icon path={ICONS.friend} />
                {friendWords(site.t).start}
              </button>
              <FeatureButton {...site} feature="rules" />
              <PageLink {...site} page="puzzles" />
            </fieldset>
            <fieldset>
              <legend>{site.t.site.groups.games}</legend>
              <FeatureButton {...site} feature="myGames" />
              <button type="button" class="quiet" onClick={() => site.boards.explore()}>
                <Icon path={BOOK} />
                {explorerWords(site.t).name}
              </button>
              <StudyMyGame {...site} />
              <FeatureButton {...site} feature="open" />
              <FeatureButton {...site} feature="edit" />
              <FeatureButton {...site} feature="share" />
            </fieldset>
            <Extras {...site} />
          </div>
        </>
      )}
    </>
  );
}

/** What the site adds to a board's controls while it is showing. */
export function BoardActions({ board, ...site }: Site & { board: Controller }) {
  const { boards, t } = site;
  if (board !== boards.shown) return null;
  if (!boards.isStudying) {
    return (
      <button slot="actions" type="button" class="plain" onClick={() => boards.review()}>
        {t.site.review}
      </button>
    );
  }
  const { game, line } = boards.shown.session;
  const [event, date] = [tagOf(game, "Event"), tagOf(game, "Date")];
  const occasion = event.includes(date) ? event : `${event} ${date}`;
  const result = forfeitWords(game.result, t) ?? (game.result && t.site.recorded(game.result));
  const facts = [occasion, result].filter(Boolean).join(" · ");
  return (
    <>
      <ExplorerTool {...site} />
      {wasPlayedHere(game) && hasEnded(game) && (
        <button
          slot="next-game"
          type="button"
          class="action"
          onClick={once(() => boards.playNext())}
        >
          {t.site.playNext}
        </button>
      )}
      <div slot="actions" class="study-actions">
        <button
          type="button"
          class="quiet"
          disabled={line.over}
          onClick={() => boards.playFrom(line.position)}
        >
          <Icon path={ICONS.play} />
          {t.site.playFromHere}
        </button>
        <FeatureButton {...site} feature="open" />
        <FeatureButton {...site} feature="share" />
        {facts && <p>{clipped(facts)}</p>}
      </div>
    </>
  );
}
