import type { ComponentChildren } from "preact";
import type { Session } from "../../../model/session";
import { once } from "../../../ui/second-tap";
import type { Study } from "../../study/study";

/** Of the four first moves, the one that books and archives write. */
const CUSTOMARY = "f5";

interface Props {
  session: Session;
  study: Study;
  /** Moves that lead to the same position, turned or mirrored. */
  squares: string[];
  /** Of the opening that they lead straight to. */
  name?: string;
  /** The last position's rows stay until the next have come, and play nothing. */
  isCurrent: boolean;
  children: ComponentChildren;
}

/** The whole row plays its move: of equal ones, the study's own if it has one. */
export function MoveRow({ session, study, squares, name, isCurrent, children }: Props) {
  const known = (study.node ?? session.game).children.map(({ square }) => square);
  const lead = [...known, CUSTOMARY, ...squares].find((square) => squares.includes(square)) ?? "";
  const equals = squares.filter((square) => square !== lead);
  const note = [name, equals.length > 0 && `= ${equals.join(" ")}`];
  return (
    <tr onClick={once(() => isCurrent && session.play(lead))}>
      <th scope="row">
        {/* It is there for the keyboard. */}
        <button type="button">{lead}</button>
        <small>{note.filter(Boolean).join(" ")}</small>
      </th>
      {children}
    </tr>
  );
}
