import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { explorerWords } from "../features/explorer/words";
import { friendWords } from "../features/friend/words";
import { isBlank } from "../model/game";
import { Icon } from "../ui/icon";
import { ignoreSecondTap } from "../ui/second-tap";
import { launch } from "./features";
import { ICONS } from "./icons";
import type { Site } from "./props";
import { ThemeButton } from "./theme-button";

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
          <div class="sheet" onClickCapture={(tap) => ignoreSecondTap(tap)}>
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
                <Icon path={ICONS.explorer} />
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
