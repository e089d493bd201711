import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import { Board } from "../board/board";
import type { Scene } from "../board/scene";
import { clipped } from "./clipped";
import { banner } from "./commentary";
import { Hidden, type Shape } from "./controls";
import { describeSquare } from "./describe-square";
import type { Problem, ViewProps } from "./props";
import { withBoardOptions } from "./scene";

/** An announcement may hold a comment, and is laid out like any other text. */
const MOST_SPOKEN = 12_000;

const NONE: string[] = [];

interface BoxProps extends ViewProps {
  problem: Problem | null;
  shape: Shape | undefined;
  children: ComponentChildren;
}

/** The element's box, which holds a game or the reason why there is none. */
export function Box({ session, t, problem, shape, children }: BoxProps) {
  const shaped = shape && {
    "data-rows": shape.rows.join(" "),
    "data-hidden": shape.hidden.join(" "),
    style: { "--rows-height": `${shape.height}px` },
  };
  return (
    <>
      <div class="strut" {...shaped} />
      <div class="sizer" {...shaped} data-mode={session.settings.mode}>
        <div />
      </div>
      <div class="box" {...shaped} data-theme={session.settings.theme} lang={t.lang}>
        {problem ? (
          <div class="problem" part="error" role="alert">
            <p>{problem.message}</p>
            {problem.retry && (
              <button type="button" class="action" part="try-again" onClick={problem.retry}>
                {t.retry}
              </button>
            )}
          </div>
        ) : (
          <Hidden.Provider value={shape?.hidden ?? NONE}>{children}</Hidden.Provider>
        )}
      </div>
    </>
  );
}

export const Loading = ({ t }: ViewProps) => <p class="problem">{t.loading}</p>;

/** Whether a key or a paste is meant for a text box, be that in a shadow root. */
export const isTyping = (event: Event) =>
  !!(event.composedPath()[0] as Element).matches?.("textarea, [type=text], [type=search]");

type Keys = Record<string, () => void>;

interface FrameProps extends ViewProps {
  kind: string;
  /** Whether the arrows, Home and End step through the game. */
  stepping: boolean;
  keys?: Keys;
  announcement: string;
  children: ComponentChildren;
}

/** What every mode has: the layout, the keys and the live region. */
export function Frame({ session, t, kind, stepping, keys, announcement, children }: FrameProps) {
  function onKey(event: KeyboardEvent) {
    if (isTyping(event)) return;
    const [undo, redo] = [() => session.goTo(session.undoPly), () => session.goTo(session.redoPly)];
    const commands: Keys = { z: event.shiftKey ? redo : undo, y: redo };
    const steps: Keys = {
      ArrowLeft: undo,
      ArrowRight: redo,
      Home: () => session.goTo(0),
      End: () => session.goTo(session.line.length),
      ...keys,
    };
    const act =
      event.ctrlKey || event.metaKey
        ? commands[event.key.toLowerCase()]
        : stepping && steps[event.key];
    if (!act || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    act();
  }
  return (
    // biome-ignore lint/a11y/useSemanticElements: a game is not a form's fieldset.
    <div
      class={`game ${kind}`}
      part="game"
      role="group"
      aria-label={t.game}
      tabIndex={stepping ? 0 : -1}
      onKeyDown={onKey}
    >
      {children}
      {/* Made anew with the first position, so that a page of boards loads in silence. */}
      <div key={!session.cursor} class="unseen" role="status" aria-live="polite">
        {clipped(announcement, MOST_SPOKEN)}
      </div>
    </div>
  );
}

interface StageProps extends ViewProps {
  scene: Scene;
  leavesFocus?: boolean;
  onHover?(square: string | null): void;
}

export function Stage(props: StageProps) {
  const { session, t, leavesFocus, onHover } = props;
  const scene = withBoardOptions(props.scene, session);
  const flash = banner(session, t, !useContext(Hidden).includes("status"));
  return (
    <div class="stage">
      <Board
        scene={scene}
        label={t.board}
        describe={(square) => describeSquare(scene, square, t)}
        onPick={session.mode.isFixed ? undefined : (square) => session.play(square)}
        onHover={onHover}
        leavesFocus={leavesFocus}
      />
      {flash && (
        <div key={session.line.ply} class="banner" part="banner" aria-hidden="true">
          {flash}
        </div>
      )}
    </div>
  );
}
