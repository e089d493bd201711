import type { Strings } from "../strings";
import { ThemeButton } from "./theme-button";

/** The header's controls on the pages beside the game's. */
export function PageMenu({ t }: { t: Strings }) {
  return (
    <>
      <a class="quiet" href={`./${location.search}`}>
        {t.site.play}
      </a>
      <ThemeButton t={t} />
    </>
  );
}
