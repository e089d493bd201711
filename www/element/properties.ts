// Each attribute is also a property, which reads as its value and writes the attribute.

import { DEFAULTS, type Settings } from "../model/settings";
import { OTHER_ATTRIBUTES, SETTING_ATTRIBUTES, SETTING_KEYS } from "./attribute-names";
import { writeSetting } from "./attributes";

const camelCase = (name: string) => name.replace(/-./g, ([, letter = ""]) => letter.toUpperCase());

export function defineProperties<Host extends HTMLElement>(
  prototype: Host,
  settingsOf: (host: Host) => Settings,
) {
  function define(name: string, read: (host: Host) => unknown, key?: keyof Settings) {
    const descriptor = {
      configurable: true,
      enumerable: true,
      get(this: Host) {
        return read(this);
      },
      set(this: Host, value: unknown) {
        const text = textFor(value, key);
        if (text === null) this.removeAttribute(name);
        else this.setAttribute(name, text);
      },
    };
    Object.defineProperty(prototype, camelCase(name), descriptor);
    // Given `show-legal={false}`, React would remove the attribute, which leaves it on.
    if (key && DEFAULTS[key] === true) Object.defineProperty(prototype, name, descriptor);
  }
  for (const key of SETTING_KEYS) {
    define(SETTING_ATTRIBUTES[key], (host) => settingsOf(host)[key], key);
  }
  for (const [name, absent] of Object.entries(OTHER_ATTRIBUTES)) {
    define(name, (host) => {
      const text = host.getAttribute(name);
      return !text ? absent : absent === "" ? text : Number(text);
    });
  }
}

function textFor(value: unknown, key?: keyof Settings): string | null {
  if (value === null || value === undefined) return null;
  if (!key || typeof DEFAULTS[key] !== "boolean") return String(value);
  // An empty string is how Preact takes a property away.
  return value === "" ? null : writeSetting(key, value as boolean);
}

/** What a page set before the element was defined hides the property, so it is set again. */
export function takeUpProperties(host: HTMLElement, prototype: HTMLElement) {
  for (const [name, value] of Object.entries(host)) {
    if (!Object.getOwnPropertyDescriptor(prototype, name)?.set) continue;
    Reflect.deleteProperty(host, name);
    Reflect.set(host, name, value);
  }
}
