// What the element downloads for mode="diagram".

import { Board } from "../../board/board";
import { LOOKING } from "../../model/mode";
import { headline } from "../../ui/commentary";
import type { Begin } from "../../ui/mode";
import { pointersOn } from "../../ui/pointers";
import type { ViewProps } from "../../ui/props";
import { describeDiagram, diagramOf } from "./diagram";
import css from "./diagram.css?inline";

export const begin: Begin = () => ({ mode: LOOKING, view: DiagramView, css });

function DiagramView({ session, t }: ViewProps) {
  const { line, settings, notice } = session;
  const scene = { ...diagramOf(line, settings), pointers: pointersOn(session) };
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
