import { useRef, useState } from "preact/hooks";
import { asSent, linkIdOf, turnOf, withSidesSwitched } from "../../model/friend";
import { friendsSide, type Game, playedLine } from "../../model/game";
import { BoardMenu } from "../../ui/board-menu";
import { announcement, footnote, headline, news } from "../../ui/commentary";
import { Frame, Stage } from "../../ui/frame";
import { PlayedMoves } from "../../ui/played-moves";
import type { ViewProps } from "../../ui/props";
import { sceneOf } from "../../ui/scene";
import { Scoreboard } from "../../ui/scoreboard";
import { LastGameButton, Status } from "../../ui/status";
import { step, Tool } from "../../ui/toolbar";
import { friendFragment } from "./friend-link";
import { friendWords } from "./words";

export const fragmentFor = (game: Game) =>
  friendFragment({ id: linkIdOf(game), moves: playedLine(game) });

/** A game with a friend: the board, and the link that carries it on. It offers no engine. */
export function FriendView(props: ViewProps) {
  const { session, t, onNewGame } = props;
  const { game, line } = session;
  const words = friendWords(t);
  const link = new URL(location.pathname + fragmentFor(game), location.href).href;
  const [outcome, setOutcome] = useState({ link: "", text: "" });
  const isLinkDue = line.ply === line.length && !session.humansTurn && !!session.cursor;
  const [title, detail] = statusOf(props);
  const note = (isLinkDue && outcome.link === link && outcome.text) || detail;
  const spoken = `${announcement(session, t)} ${isLinkDue ? `${title} ${note}` : ""}`;
  const canUndo = line.ply > (game.sent ?? 0) && !line.at(line.length).over;
  return (
    <Frame {...props} kind="friend" stepping={false} announcement={spoken}>
      <Scoreboard {...props} />
      <Stage {...props} scene={sceneOf(session)} />
      <div class="panel" part="controls">
        <Status {...props} title={title} detail={note}>
          <LastGameButton {...props} />
        </Status>
        {isLinkDue ? (
          <LinkRow {...props} link={link} onOutcome={(text) => setOutcome({ link, text })} />
        ) : (
          <p class="link-row">{!line.at(line.length).over && words.fairPlay}</p>
        )}
        <div class="toolbar">
          <Tool name="new-game" icon="newGame" label={t.newGame} act={onNewGame} />
          <Tool
            name="undo"
            icon="undo"
            label={t.undo}
            {...step(props, canUndo ? line.ply - 1 : -1)}
          />
          <Tool
            name="previous"
            icon="previous"
            label={t.previous}
            {...step(props, session.undoPly)}
          />
          <Tool name="next" icon="next" label={t.next} {...step(props, session.redoPly)} />
          <SwitchSides {...props} />
          <BoardMenu {...props} />
        </div>
        <PlayedMoves {...props} />
      </div>
    </Frame>
  );
}

/** A link does not say whose it is, so one's own, opened on another device, gives the wrong seat. */
function SwitchSides({ session, t }: ViewProps) {
  const label = t.humans[friendsSide(session.game) ?? "white"];
  function switchSides() {
    const game = withSidesSwitched(session.game);
    session.edit(() => game, playedLine(game));
  }
  return (
    <Tool
      name="switch-sides"
      icon="M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4"
      label={label}
      title={friendWords(t).switchSides(label)}
      enabled={!!session.game.sent}
      fleeting
      act={switchSides}
    />
  );
}

function statusOf({ session, t }: ViewProps): [string, string] {
  const words = friendWords(t);
  const { game, line, humansTurn } = session;
  const turn = turnOf(game);
  if (humansTurn && line.length === 0) return [t.yourMove, news(session, t) || words.howToStart];
  if (line.over && turn === "send") {
    return [headline(session, t), `${news(session, t)} ${words.sendTheEnd}`];
  }
  if (humansTurn || line.over || !turn) return [headline(session, t), footnote(session, t)];
  if (line.ply < line.length) return [t.moveOf(line.ply, line.length), footnote(session, t)];
  return turn === "send" ? [words.sendIt, words.howItGoes] : [words.waiting, words.howToGoOn];
}

function LinkRow(props: ViewProps & { link: string; onOutcome(text: string): void }) {
  const { session, t, link, onOutcome } = props;
  const words = friendWords(t);
  const field = useRef<HTMLInputElement>(null);
  // A phone's own sheet leads straight to a message. A desktop's seldom does.
  const canShare = "share" in navigator && matchMedia("(pointer: coarse)").matches;

  function onSent(text: string) {
    // The game may have moved on while the sheet was open.
    if (link.endsWith(fragmentFor(session.game))) {
      session.edit(asSent, playedLine(session.game));
    }
    onOutcome(text);
  }
  async function send() {
    try {
      await (canShare ? navigator.share({ url: link }) : navigator.clipboard.writeText(link));
      onSent(canShare ? "" : words.copied);
    } catch (error) {
      // The sheet was closed, or a second tap found it open.
      if (["AbortError", "InvalidStateError"].includes((error as Error).name)) return;
      field.current?.select();
      onOutcome(words.copyByHand);
    }
  }
  return (
    <div class="link-row">
      <input
        ref={field}
        type="text"
        readOnly
        aria-label={words.link}
        value={link}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onCopy={() => onSent(words.copied)}
      />
      <button
        type="button"
        class={turnOf(session.game) === "send" ? "action" : "plain"}
        onClick={send}
      >
        {canShare ? words.send : words.copy}
      </button>
    </div>
  );
}
