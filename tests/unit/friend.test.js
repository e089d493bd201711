import { expect, test } from "vitest";
import { friendFragment, readFriendLink } from "../../www/features/friend/friend-link";
import { friendMode } from "../../www/features/friend/friend-mode";
import { Autosave } from "../../www/library/autosave";
import { readBackupTag } from "../../www/library/backup-schema";
import { backupTag } from "../../www/library/backup-tag";
import { Cursor } from "../../www/model/cursor";
import * as friend from "../../www/model/friend";
import { personsSide } from "../../www/model/game";
import { Line } from "../../www/model/line";
import { nodeAt } from "../../www/model/tree";
import { readFragment } from "../../www/records/link";
import { BLACK_PASSES, WIPEOUT } from "../browser/support/games.js";
import { randomFrom, sessionOn, squares } from "./support/boards.js";
import { storedIn, webStorage } from "./support/storage.js";

const ID = "abc-123";

const boardOn = (game) => sessionOn(Cursor.on(game), {}, { running: true, mode: friendMode });
const opened = (moves) => boardOn(friend.friendGame(ID, squares(moves)));
const linkOf = ({ game }) => friendFragment({ id: friend.linkIdOf(game), moves: game.played });

function open(session, link) {
  const { game, arrival } = friend.receive(session.game, readFriendLink(link).moves);
  session.edit(() => game, game.played);
  return arrival;
}

const openMoves = (session, moves) =>
  open(session, friendFragment({ id: ID, moves: squares(moves) }));

test("two friends finish their games, whichever old links either opens on the way", () => {
  let passes = 0;
  for (let seed = 1; seed <= 12; seed++) {
    const { pick } = randomFrom(seed);
    const boards = [boardOn(friend.friendGame(ID))];
    const links = [];
    for (let turn = 0; turn === 0 || friend.turnOf(boards[turn % 2].game); turn++) {
      const mover = boards[turn % 2];
      while (mover.humansTurn) {
        mover.play(pick(mover.line.current.legal));
        passes += Number(!!mover.line.current.passed);
      }
      expect(friend.turnOf(mover.game)).toBe("send");
      links.push(linkOf(mover));
      mover.edit(friend.asSent);
      if (turn === 0) boards.push(opened(mover.line.transcript));
      else expect(open(boards[(turn + 1) % 2], links.at(-1))).toBe("reply");
      for (const board of boards) {
        const { game } = board;
        open(board, pick(links));
        expect(board.game).toBe(game);
        expect(board.engine.job).toBe(null);
      }
      expect(boards[0].game.played).toEqual(boards[1].game.played);
    }
    expect(boards.map(({ game, line }) => [game.id, personsSide(game), line.over])).toEqual([
      [friend.gameIdOf(ID), "black", true],
      [friend.gameIdOf(ID), "white", true],
    ]);
  }
  expect(passes).toBeGreaterThan(0);
});

test("a link is for the side to move, after a pass too, and at the end for the one who has not seen it", () => {
  const sides = ["f5", "f5d6", BLACK_PASSES, WIPEOUT].map((moves) =>
    personsSide(opened(moves).game),
  );
  expect(sides).toEqual(["white", "black", "white", "white"]);
});

test.for([
  ["f5", "older", "f5d6"],
  ["f5d6", "own", "f5d6"],
  ["f5f6e6", "diverged", "f5d6"],
  ["f5d6c3", "reply", "f5d6c3"],
  ["f5d6c3d3", "elsewhere", "f5d6c3d3"],
])("to White, who has played f5d6, the link %s is %s", ([moves, arrival, played]) => {
  const white = opened("f5");
  expect(openMoves(white, "f5")).toBe("same");
  white.play("d6");
  expect([openMoves(white, moves), white.line.line]).toEqual([arrival, played]);
  expect(personsSide(white.game)).toBe("white");
});

test("whoever opened their own link in a new browser is seated aright by the reply", () => {
  const black = opened("f5");
  openMoves(black, "f5d6");
  expect([personsSide(black.game), black.humansTurn]).toEqual(["black", true]);
});

test("following a link that has diverged keeps the other moves as a variation", () => {
  const game = friend.following(opened("f5d6").game, squares("f5f6"));
  expect([game.played.join(""), nodeAt(game, ["f5", "d6"]).square]).toEqual(["f5f6", "d6"]);
});

test("a move can be changed until it is sent, and the friend's never; no hint is given", () => {
  const white = opened("f5");
  white.hint();
  expect(white.engine.job).toBe(null);
  white.play("d6");
  expect(white.play("c3")).toBe("notYourTurn");
  white.goTo(1);
  expect(white.play("f6")).toBe(null);
  white.edit(friend.asSent);
  const refusals = [1, 0].map((ply) => white.goTo(ply) && white.play(white.line.current.legal[0]));
  expect([refusals, white.line.line]).toEqual([["notYourTurn", "notYourTurn"], "f5f6"]);
});

test("a link that is cut off or has an illegal move is refused, and none reads as a study", () => {
  const link = friendFragment({ id: ID, moves: squares("f5d6c3") });
  const cuts = [...link].map((_, length) => link.slice(0, length));
  expect([...cuts, link.replace("d6", "a1")].filter(readFriendLink)).toEqual([]);
  expect(readFriendLink(`https://example.com/${link}).`)).toEqual({
    id: ID,
    moves: squares("f5d6c3"),
  });
  expect(readFragment(link)).toBe(null);
});

test("a backup keeps the friend, and what they have been sent", () => {
  const { game } = opened("f5d6");
  const { start, children, result } = game;
  const tags = [backupTag({ game, changed: 1 })];
  expect(readBackupTag({ start, children, result, tags }).game).toEqual(game);
});

function newTab() {
  const page = Object.assign(new EventTarget(), { localStorage: webStorage() });
  const autosave = new Autosave("games", page);
  async function save({ cursor }) {
    autosave.save(cursor.ref);
    await autosave.flush();
    return (await storedIn(autosave.library)).map(({ game }) => game);
  }
  return { autosave, save };
}

test("tabs that write without hearing of each other keep one game, and lose no move", async () => {
  const [first, second] = [newTab(), newTab()];
  const [one, other] = [opened("f5"), opened("f5")];
  await first.save(one);
  expect(await second.save(other)).toHaveLength(1);
  one.play("d6");
  openMoves(one, "f5d6c3");
  await first.save(one);
  other.play("f6");
  const [game, ...copies] = await second.save(other);
  expect([game.played.join(""), game.sent, copies]).toEqual(["f5d6c3", 3, []]);
  expect(nodeAt(game, ["f5", "f6"]).square).toBe("f6");
  other.edit(friend.asSent);
  expect(await second.save(other)).toEqual([game]);
});

test("a study of the same moves is another game until this one has ended", async () => {
  for (const moves of ["f5", WIPEOUT]) {
    const { autosave, save } = newTab();
    const board = boardOn(friend.friendGame(`${ID}${moves}`, squares(moves)));
    await save(board);
    const found = await autosave.library.find(readFragment(`#position=${moves}`).record);
    expect(found).toBe(Line.read(moves).over ? board.game.id : undefined);
  }
});
