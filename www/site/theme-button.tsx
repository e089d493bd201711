import type { Strings } from "../strings";
import { Icon } from "../ui/icon";
import { switchTheme } from "./theme";

export function ThemeButton({ t }: { t: Strings }) {
  return (
    <button type="button" class="quiet" aria-label={t.site.switchTheme} onClick={switchTheme}>
      <Icon path="M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5z" />
      <span class="in-menu">{t.site.theme}</span>
    </button>
  );
}
