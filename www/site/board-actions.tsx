// What the site adds to its boards' own controls.

import type { Controller } from "../element/controller";
import { choices, choose } from "../features/explorer/view/choices";
import { ExplorerSlot } from "../features/explorer/view/explorer-slot";
import { explorerWords } from "../features/explorer/words";
import { hasEnded, isBlank, wasPlayedHere } from "../model/game";
import type { StudyExtras } from "../ui/props";
import { once } from "../ui/second-tap";
import { launch } from "./features";
import { ICONS } from "./icons";
import type { Site } from "./props";

/** What goes in a board's slots while it is showing. */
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
  const { game } = board.session;
  return (
    <>
      {choices.value.isOpen && <ExplorerSlot {...site} />}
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
    </>
  );
}

export function studyExtrasOn(site: Site): StudyExtras {
  const { boards, t } = site;
  const item = (name: "open" | "share") => ({
    label: t.site[name],
    icon: ICONS[name],
    act: () => launch(name, site),
  });
  const newStudy = {
    label: t.site.newStudy,
    icon: ICONS.newStudy,
    act: () => boards.studyPosition(""),
  };
  const playFromHere = {
    label: t.site.playFromHere,
    icon: ICONS.play,
    act: () => boards.playFrom(boards.shown.session.line.position),
  };
  return {
    explorer: {
      label: explorerWords(t).name,
      get isOpen() {
        return choices.value.isOpen;
      },
      setOpen: (isOpen) => choose({ isOpen }),
    },
    menu() {
      const { game, line } = boards.shown.session;
      return [
        ...(line.over ? [] : [playFromHere]),
        item("share"),
        item("open"),
        ...(isBlank(game) ? [] : [newStudy]),
      ];
    },
  };
}
