// What the element downloads for mode="diagram".

import { Board } from "../../board/board";
import { headline } from "../commentary";
import type { Mode } from "../mode";
import type { ViewProps } from "../view/props";
import { describeDiagram, diagramOf } from "./diagram";
import css from "./diagram.css?inline";

export const mode: Mode = { css, begin: () => ({ view: DiagramView }) };

function DiagramView({ session, t }: ViewProps) {
  const { line, settings, notice } = session;
  const scene = diagramOf(line, settings);
  return (
    <div class="figure" part="game">
      <Board scene={scene} label={describeDiagram(scene, headline(session, t), t)} />
      {notice && "text" in notice && (
        <p class="notice" part="notice" role="alert">
          {notice.text}
        </p>
      )}
    </div>
  );
}
