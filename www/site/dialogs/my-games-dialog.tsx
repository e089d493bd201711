import { playerName } from "../../strings/player-name";
import type { Site } from "../props";
import { closeDialog, openDialog } from "./dialog";
import { GameRow, Rows } from "./rows";
import { dialogWords } from "./words";

export async function open({ boards, t }: Site) {
  const words = dialogWords(t);
  await boards.flush();
  const games = await (await boards.library.database()).getAllFromIndex("summaries", "changed");
  function row(index: number) {
    const game = games.at(-1 - index);
    if (!game) return null;
    const [black, white] = [playerName(game, "black", t), playerName(game, "white", t)];
    const title = game.title || words.versus(game.black || black, game.white || white);
    const reopen = () => {
      closeDialog();
      void boards.reopen(game.id);
    };
    const facts = [words.moves(game.moves)];
    return <GameRow title={title} facts={facts} result={game.result} onOpen={reopen} />;
  }
  const list = <Rows label={t.site.myGames} count={games.length} row={row} />;
  openDialog(t.site.myGames, list, t, "narrow");
}
