import { useContext } from "preact/hooks";
import { variationOf } from "../../../model/tree";
import { Hidden } from "../../../ui/controls";
import { Icon } from "../../../ui/icon";
import { Popup } from "../../../ui/popup";
import type { MenuItem } from "../../../ui/props";
import { ignoreSecondTap } from "../../../ui/second-tap";
import { studyWords } from "../words";
import type { StudyProps } from "./props";

const ICONS = {
  more: "M6 12h.01M12 12h.01M18 12h.01",
  undo: "M9 5 4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
  promote: "M5 4h14M12 20V9M7 13l5-5 5 5",
  replace: "M4 8h14l-3-3M20 16H6l3 3",
  delete: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  drill: "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16zM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6z",
};

function itemsOf({ study, session, t, studyExtras }: StudyProps): MenuItem[] {
  const words = studyWords(t);
  const { game, line } = session;
  const { path } = line;
  const variation = variationOf(game, path);
  const item = (isOffered: unknown, icon: keyof typeof ICONS, label: string, act: () => void) =>
    isOffered ? [{ label, icon: ICONS[icon], act }] : [];
  const deletion = variation ? words.deleteVariation : words.deleteFromHere;
  return [
    ...(studyExtras?.menu() ?? []),
    ...item(game.children[0], "drill", words.drill.title, () => study.startDrill()),
    ...item(variation, "promote", words.promote, () => study.promoteVariation()),
    ...item(path[0], "replace", words.replace, () => study.startReplacing()),
    ...item(path[0], "delete", deletion, () => study.delete(variation ?? path)),
    ...item(game.deleted, "undo", words.undoDelete, () => study.undoDelete()),
  ];
}

/** What is done less often than stepping through the moves. */
export function StudyMenu(props: StudyProps) {
  const { more } = studyWords(props.t);
  const items = itemsOf(props);
  if (useContext(Hidden).includes("more") || items.length === 0) return null;
  const button = (expanded: boolean, toggle: () => void) => (
    <button
      type="button"
      class="tool more"
      part="button more"
      title={more}
      aria-expanded={expanded}
      onClick={toggle}
    >
      <Icon path={ICONS.more} />
      {more}
    </button>
  );
  function onClick(event: MouseEvent, act: () => void, close: () => void) {
    const root = (event.currentTarget as Node).getRootNode() as ShadowRoot;
    ignoreSecondTap(event);
    close();
    act();
    // A drill takes the menu's place. This comes after the draw, which is already waiting its turn.
    queueMicrotask(() =>
      root.querySelector<HTMLElement>(".drill-choice button")?.focus({ preventScroll: true }),
    );
  }
  return (
    <Popup class="board-menu study-menu" label={more} button={button}>
      {(close) =>
        items.map(({ label, icon, act }) => (
          <button key={label} type="button" onClick={(event) => onClick(event, act, close)}>
            <Icon path={icon} />
            {label}
          </button>
        ))
      }
    </Popup>
  );
}
