// The site's dialogs. Each is downloaded when it is first opened.

import { isTyping } from "../ui/frame";
import type { NewGames } from "../ui/props";
import { termsOf } from "./new-game";
import type { Site, Sources } from "./props";

const FEATURES = {
  rules: () => import("./dialogs/rules-dialog"),
  open: () => import("./dialogs/open-dialog"),
  myGames: () => import("./dialogs/my-games-dialog"),
  newGame: () => import("./dialogs/new-game-dialog"),
  nextOpening: async () => ({ open: (await import("./dialogs/new-game-dialog")).openSearch }),
  edit: () => import("./dialogs/editor-dialog"),
  share: () => import("./dialogs/share-dialog"),
  embed: () => import("./dialogs/embed-dialog"),
};

type Feature = keyof typeof FEATURES;

export async function launch(feature: Feature, site: Site, sources?: Sources) {
  const { boards, t } = site;
  const loading = Promise.all([FEATURES[feature](), boards.play.start()]);
  const [dialog] = (await loading.catch((error) => alert(t.fault(error)))) ?? [];
  dialog?.open(site, sources);
}

export const newGamesOn = (site: Site): NewGames => ({
  choose: () => launch("newGame", site),
  repeat() {
    const { game, settings } = site.boards.play.session;
    const { start, isRandom, limit } = termsOf(game);
    if (isRandom) void launch("nextOpening", site);
    else site.boards.playFrom(start, settings.human, limit);
  },
});

/** Opens whatever is pasted or dropped on the page. */
export function acceptGames(site: Site) {
  function accept(event: Event, data: DataTransfer | null) {
    const files = [...(data?.files ?? [])];
    const text = data?.getData("text/plain");
    if (files.length === 0 && (isTyping(event) || !text?.trim())) return;
    event.preventDefault();
    void launch("open", site, files.length > 0 ? files : [text ?? ""]);
  }
  addEventListener("paste", (event) => accept(event, event.clipboardData));
  addEventListener("drop", (event) => accept(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());
}
