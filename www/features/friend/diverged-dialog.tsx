import { plainScene } from "../../board/scene";
import { type Game, lineOf, playedLine } from "../../model/game";
import type { Path } from "../../model/tree";
import type { Strings } from "../../strings";
import { closeDialog, openDialog } from "../../ui/dialogs/dialog";
import { Diagram } from "../../ui/dialogs/parts";
import { friendWords } from "./words";

/** Nothing says which of two lines is the later, so the players must. Closing it keeps the game. */
export function askWhichLine(game: Game, linked: Path, onFollow: () => void, t: Strings) {
  const words = friendWords(t).diverged;
  const kept = playedLine(game);
  const ply = kept.findIndex((square, ply) => square !== linked[ply]);
  function choice(moves: Path, label: string, onChoose?: () => void) {
    const scene = { ...plainScene(lineOf(game, moves).current.board), hint: moves[ply] ?? null };
    const choose = () => {
      closeDialog();
      onChoose?.();
    };
    return (
      <div class="stack">
        <Diagram scene={scene} label={label} />
        <button type="button" class={onChoose ? "plain" : "action"} onClick={choose}>
          {label}
        </button>
      </div>
    );
  }
  const contents = (
    <div class="stack">
      <p>{words.explanation(ply + 1, kept[ply] ?? "", linked[ply] ?? "")}</p>
      <div class="side-by-side">
        {choice(kept, words.keep)}
        {choice(linked, words.follow, onFollow)}
      </div>
    </div>
  );
  openDialog(words.title, contents, t, "narrow");
}
