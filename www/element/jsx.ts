// The element's types for JSX. Those for a library that is not installed are ignored.

import type { AttributeValues, OutflankProperties } from "./attribute-names";
import type { OutflankGame } from "./element";
import type { Opponent, OutflankEventMap } from "./types";

/** A value, or an attribute's text for it. */
type Given<Value> =
  | Value
  | (Value extends number | boolean ? `${Value}` : never)
  | (Value extends boolean ? "" : never)
  | undefined;

/** What `<outflank-game>` takes in JSX, besides what every element does. */
export type OutflankProps = {
  [Name in keyof OutflankProperties]?: Exclude<Given<OutflankProperties[Name]>, "">;
} & {
  [Name in keyof AttributeValues & `${string}-${string}`]?: Given<AttributeValues[Name]>;
} & {
  [Type in keyof OutflankEventMap as `on${Type}`]?: (event: OutflankEventMap[Type]) => void;
} & {
  opponent?: Opponent | null;
  ref?: { current: OutflankGame | null } | ((game: OutflankGame | null) => void) | null;
};

/** By way of a plain element, since the library's own types may not be there to import. */
type PropsAmong<Elements> = OutflankProps &
  Omit<Elements[keyof Elements & "section"], keyof OutflankProps>;

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "outflank-game": PropsAmong<this>;
    }
  }
}

declare module "preact" {
  namespace JSX {
    interface IntrinsicElements {
      "outflank-game": PropsAmong<this>;
    }
  }
}
