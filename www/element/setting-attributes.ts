import { effect, signal } from "@preact/signals";
import type { Session } from "../model/session";
import type { Settings } from "../model/settings";
import type { Strings } from "../strings";
import { SETTING_ATTRIBUTES, SETTING_KEYS } from "./attribute-names";
import { readSetting, writeSetting } from "./attributes";

/** An attribute changes its setting, and a setting that the player changes is written to its attribute. */
export class SettingAttributes {
  /** What the attributes say. */
  #said: Partial<Settings> = {};
  readonly #bad = signal<typeof SETTING_KEYS>([]);
  readonly #attributes = (name: string) => this.host.getAttribute(name);

  constructor(
    private readonly host: HTMLElement,
    private readonly session: Session,
  ) {
    effect(() => {
      const said = this.#said;
      const { chosen } = session;
      this.#said = chosen;
      for (const key of SETTING_KEYS.filter((key) => chosen[key] !== said[key])) {
        const text = writeSetting(key, chosen[key]);
        if (text === null) host.removeAttribute(SETTING_ATTRIBUTES[key]);
        else host.setAttribute(SETTING_ATTRIBUTES[key], text);
      }
    });
  }

  /** A bad value leaves its setting as it was. */
  read(name: string, t: Strings) {
    const key = SETTING_KEYS.find((key) => SETTING_ATTRIBUTES[key] === name);
    if (!key) return;
    const others = this.#bad.value.filter((other) => other !== key);
    try {
      const change = { [key]: readSetting(key, this.#attributes, t) };
      this.#said = { ...this.#said, ...change };
      this.session.set(change);
      this.#bad.value = others;
    } catch {
      this.#bad.value = [...others, key];
    }
  }

  /** Throws an error that names an attribute with a bad value, if there is one. */
  check(t: Strings) {
    for (const key of this.#bad.value) readSetting(key, this.#attributes, t);
  }
}
