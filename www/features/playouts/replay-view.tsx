import { useLayoutEffect, useRef } from "preact/hooks";
import { Board } from "../../board/board";
import { plainScene } from "../../board/scene";
import { once } from "../../ui/second-tap";
import { Range } from "../../ui/sliders";
import { Status } from "../../ui/status";
import { outcomeOf, sideOf } from "./account";
import type { Replay } from "./replay";
import type { ShowProps } from "./wall";
import { playoutWords } from "./words";

type Props = ShowProps & { replay: Replay };

export const titleOf = ({ replay, t }: Props) => playoutWords(t).replaying(sideOf(replay.job));

/** The playout takes the game's place on the board, until a tap there or Escape. */
export function ReplayStage(props: Props) {
  const { session, show, replay } = props;
  const { board, move } = replay.line.current;
  const stage = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const root = stage.current?.getRootNode();
    const onKey = (event: Event) => (event as KeyboardEvent).key === "Escape" && show.endReplay();
    root?.addEventListener("keydown", onKey);
    return () => root?.removeEventListener("keydown", onKey);
  }, [show]);
  const scene = { ...plainScene(board), lastMove: move, rotate: session.settings.rotate };
  return (
    <button
      ref={stage}
      type="button"
      class="stage replay"
      tabIndex={-1}
      onClick={once(() => show.endReplay())}
    >
      <Board scene={scene} label={titleOf(props)} />
    </button>
  );
}

export function ReplayStatus(props: Props) {
  const { show, replay, t } = props;
  return (
    <Status {...props} title={titleOf(props)} detail={outcomeOf(replay.line, t)}>
      <button type="button" class="action" onClick={once(() => show.endReplay())}>
        {playoutWords(t).back}
      </button>
    </Status>
  );
}

export function ReplaySlider({ replay, t }: Props) {
  const { ply, length, current } = replay.line;
  const place = t.moveOf(ply, length);
  return (
    <div class="slider">
      <div class="legend">
        <b>{place}</b>
        <span>{t.score(...current.score)}</span>
      </div>
      <Range
        part="ply"
        label={t.move}
        valueText={[place, current.move].filter(Boolean).join(", ")}
        value={ply}
        max={length}
        onSlide={(chosen) => replay.goTo(chosen)}
      />
    </div>
  );
}
