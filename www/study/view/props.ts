import type { ViewProps } from "../../play/view/props";
import type { Study } from "../study";

export type StudyProps = ViewProps & { study: Study };

/** Ignores the second click of a double one, which would find the button doing something else. */
export const once =
  (act: () => void) =>
  ({ detail }: MouseEvent) =>
    detail < 2 && act();
