import { plainScene, type Scene } from "../../board/scene";
import { openDialog } from "../../ui/dialogs/dialog";
import { Diagram } from "../../ui/dialogs/parts";
import { dialogWords } from "../../ui/dialogs/words";
import type { Site } from "../props";

const board = (rows: string) => plainScene(rows.replaceAll(" ", ""));

const PICTURES = {
  outflank: {
    ...board("-------- -------- -------- -XOOO--- ----O--- ---X---- -------- --------"),
    playable: ["f4"],
    hint: "f4",
  },
  turn: {
    ...board("-------- -------- -------- -XXXXX-- ----X--- ---X---- -------- --------"),
    lastMove: "f4",
  },
  win: board("XXXXXXXX XXXXOOOX XXXOXOOX XXOXXOXX XOXXOXOX XOOXXXOX XOXOOXXX OOOOOOOX"),
} satisfies Record<string, Scene>;

export function open({ t }: Site) {
  const steps = (["outflank", "turn", "win"] as const).map((step) => {
    const { title, text } = dialogWords(t).rules[step];
    return (
      <li key={step}>
        <Diagram scene={PICTURES[step]} label={title} />
        <div>
          <h3>{title}</h3>
          <p>{text}</p>
        </div>
      </li>
    );
  });
  const rules = (
    <div>
      <ol class="rules">{steps}</ol>
      <p class="about-playouts">{dialogWords(t).rules.playouts}</p>
    </div>
  );
  openDialog(t.site.rules, rules, t);
}
