// View mode for a record: the game with its names, comments and variations, which cannot be changed.

import { tagOf } from "../../model/game";
import { LOOKING } from "../../model/mode";
import { nodeAt, parentAt, sibling } from "../../model/tree";
import { publishWords } from "../../strings/publish-words";
import { clipped } from "../../ui/clipped";
import { CommentText } from "../../ui/comment";
import { announcement, headline } from "../../ui/commentary";
import { factsOf } from "../../ui/facts";
import { Frame, Stage } from "../../ui/frame";
import type { Begun } from "../../ui/mode";
import { useMoveInSight } from "../../ui/move";
import { MoveTree } from "../../ui/move-tree";
import { NoticeView } from "../../ui/notice";
import type { ViewProps } from "../../ui/props";
import { sceneOf } from "../../ui/scene";
import { Scoreboard } from "../../ui/scoreboard";
import { PlySlider } from "../../ui/sliders";
import { ViewTools } from "../../ui/toolbar";
import css from "./viewer.css?inline";

/** The record is game `number` of the `count` in its file. */
export const viewerFor = (number: number, count: number): Begun => ({
  mode: LOOKING,
  view: (props) => <Viewer {...props} number={number} count={count} />,
  css,
});

type ViewerProps = ViewProps & { number: number; count: number };

function Viewer(props: ViewerProps) {
  const { session, t } = props;
  const { game, line } = session;
  const node = nodeAt(game, line.path);
  const switchVariation = (step: 1 | -1) => () => {
    const path = sibling(game, line.path, step);
    if (path) session.jumpTo(path);
  };
  const keys = { ArrowUp: switchVariation(-1), ArrowDown: switchVariation(1) };
  const spoken = [announcement(session, t), parentAt(game, line)?.comment]
    .filter(Boolean)
    .join(" ");
  return (
    <Frame {...props} kind="notated viewer" stepping keys={keys} announcement={spoken}>
      <Scoreboard {...props} />
      <Stage {...props} scene={{ ...sceneOf(session), badge: node?.mark }} leavesFocus />
      <div class="panel" part="controls">
        <Notes {...props} />
        <div class="status" part="status">
          <p class="headline">{headline(session, t)}</p>
          {line.over && <slot name="actions" />}
          <NoticeView {...props} />
        </div>
        <PlySlider {...props} />
        <ViewTools {...props} />
      </div>
    </Frame>
  );
}

function Notes(props: ViewerProps) {
  const { session, t, number, count } = props;
  const { game } = session;
  const words = publishWords(t);
  const notes = useMoveInSight<HTMLDivElement>([session.line]);
  const title = clipped(tagOf(game, "Title"));
  const facts = factsOf(game, t, count > 1 ? words.gameOf(number, count) : "");
  return (
    <div ref={notes} class="record" part="moves">
      {title && (
        <p class="record-title" dir="auto">
          {title}
        </p>
      )}
      {facts && <p class="record-facts">{facts}</p>}
      {game.comment && (
        <p class="note" dir="auto" data-current={session.line.ply === 0}>
          <CommentText text={game.comment} t={t} />
        </p>
      )}
      <MoveTree session={session} t={t} />
      {game.children.length === 0 && <p class="record-facts">{words.noMoves}</p>}
    </div>
  );
}
