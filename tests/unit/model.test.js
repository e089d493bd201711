import { describe, expect, test } from "vitest";
import { Study } from "../../www/features/study/study";
import { Cursor } from "../../www/model/cursor";
import { recordOf } from "../../www/model/export";
import { gameAlong, gameFrom, personsSide } from "../../www/model/game";
import { Line } from "../../www/model/line";
import { choicesOf } from "../../www/model/seats";
import * as tree from "../../www/model/tree";
import { stringsFor } from "../../www/strings";
import { playerName } from "../../www/strings/player-name";
import { headline } from "../../www/ui/commentary";
import { WIPEOUT } from "../browser/support/games.js";
import { cursorOn, randomFrom, sessionOn, squares } from "./support/boards.js";

const t = stringsFor("en");
const shared = (game) => recordOf(game, (_, side) => playerName(game, side, t));
const mainLine = (game) => tree.lineThrough(game).join("");

/** Every path in a tree, as a transcript. */
const pathsOf = ({ children }, before = "") =>
  children.flatMap((node) => [before + node.square, ...pathsOf(node, before + node.square)]);

function frozen(value) {
  for (const part of Object.values(value)) if (typeof part === "object") frozen(part);
  return Object.freeze(value);
}

function studyOn(cursor) {
  const session = sessionOn(cursor, { mode: "study" });
  const study = new Study(session);
  session.lead(study);
  return { session, study };
}

test("a tree's edits agree with a plain set of paths, and change no earlier tree", () => {
  const { below, pick } = randomFrom(10);
  let root = { children: [] };
  let paths = new Set();
  for (let step = 0; step < 500; step++) {
    const known = pick([...paths]);
    const before = frozen(root);
    if (!known || below(4) > 1) {
      const path = Array.from({ length: 1 + below(5) }, () => pick(["a1", "b2", "c3"]));
      root = tree.addLine(root, path);
      for (const ply of path.keys()) paths.add(path.slice(0, ply + 1).join(""));
    } else if (below(2)) {
      root = tree.promote(root, squares(known));
      expect(mainLine(root).startsWith(known)).toBe(true);
      expect(tree.variationOf(root, squares(known))).toBe(null);
    } else {
      const [node, parent] = [tree.nodeAt(root, squares(known)), squares(known).slice(0, -1)];
      const index = (tree.nodeAt(root, parent) ?? root).children.indexOf(node);
      root = tree.prune(root, squares(known));
      paths = new Set([...paths].filter((path) => !path.startsWith(known)));
      expect(tree.graft(root, parent, node, index)).toEqual(before);
    }
    expect(new Set(pathsOf(root))).toEqual(paths);
  }
});

describe("playing", () => {
  test("a move after an undo keeps the undone moves as a variation", () => {
    const session = sessionOn(cursorOn(), { human: "both" });
    session.playAll("f5d6c3");
    session.goTo(1);
    session.play("f6");
    expect([mainLine(session.game), session.line.line]).toEqual(["f5f6", "f5f6"]);
    expect(pathsOf(session.game)).toContain("f5d6c3");
  });

  test("another ending of a finished game is another game", () => {
    const session = sessionOn(cursorOn());
    session.playAll(WIPEOUT);
    const { ref } = session.cursor;
    const finished = ref.current;
    session.goTo(0);
    session.playAll("e6f4");
    expect(session.game).toBe(finished);
    session.play("c3");
    expect(session.game.id).not.toBe(finished.id);
    expect(ref.current).toBe(finished);
  });

  test("a game is filed under those who played it, whatever the settings become", () => {
    const session = sessionOn(cursorOn(), { human: "white", playouts: 100 });
    session.playAll(WIPEOUT);
    session.set({ human: "black", playouts: 1e6, style: "classic" });
    expect(headline(session, t)).toBe("Black wins, 64–0.");
    expect(personsSide(session.game)).toBe("white");
    expect(choicesOf(session.game)).toEqual({ human: "white", style: "guided", playouts: 100 });
    expect(shared(session.game).tags.slice(0, 2)).toEqual([
      ["Black", "Guided (100 playouts)"],
      ["White", "You"],
    ]);
  });

  test("every strength that made a move is named, and none that did not", () => {
    const session = sessionOn(cursorOn(), { playouts: 1e7 });
    session.playAll("f5");
    for (const [settings, moves] of [
      [{ playouts: 10 }, "d6c3"],
      [{ playouts: 2000 }, "d3c4"],
      [{ style: "master", ms: 500 }, "f4"],
    ]) {
      session.set(settings);
      session.playAll(moves);
    }
    expect(playerName(session.game, "white", t)).toBe(
      "Guided (10–2,000 playouts) + Master (0.5 s)",
    );
    expect(choicesOf(session.game)).toEqual({ human: "black", style: "master", ms: 500 });
  });

  test("exploring an unfinished game in a study adds nothing to what was played", () => {
    const playing = sessionOn(cursorOn());
    playing.playAll("f5d6");
    const { session } = studyOn(new Cursor(playing.cursor.ref));
    session.playAll("c3d3");
    expect(playing.game).toBe(session.game);
    expect([playing.line.line, playing.redoPly]).toEqual(["f5d6", -1]);
  });
});

describe("studying", () => {
  const tournament = () => ({
    ...gameAlong(Line.read("f5d6c3")),
    tags: Object.entries({ Black: "Ada", White: "Grace", Event: "Open", Annotator: "Me" }),
    result: "0-64",
  });

  test("names and a result go out only with the line that they are true of", () => {
    const { session, study } = studyOn(Cursor.on(gameFrom(tournament())));
    const { tags, result } = tournament();
    const invented = {
      result: "",
      tags: [
        ["Annotator", "Me"],
        ["Source", "Ada – Grace, Open"],
      ],
    };
    study.goTo(squares("f5f6e6"));
    expect(shared(session.game)).toMatchObject({ tags, result });
    study.promoteVariation();
    expect(shared(session.game)).toMatchObject(invented);
    study.goTo(squares("f5d6c3"));
    study.promoteVariation();
    expect(shared(session.game)).toMatchObject({ tags, result });
    session.play("d3");
    expect(shared(session.game)).toMatchObject(invented);
  });

  test("deletions are undone in turn, and what was entered meanwhile stays", () => {
    const { session, study } = studyOn(cursorOn("f5d6c3d3"));
    study.annotate("comment", "The tiger");
    study.annotate("mark", "!?");
    study.delete(squares("f5d6c3"));
    study.delete(squares("f5d6"));
    session.playAll("d6c5");
    study.undoDelete();
    study.undoDelete();
    expect(pathsOf(session.game)).toEqual(["f5", "f5d6", "f5d6c3", "f5d6c3d3", "f5d6c5"]);
    session.goTo(4);
    expect(study.node).toEqual({ square: "d3", comment: "The tiger", mark: "!?", children: [] });
    study.annotate("comment", "");
    study.annotate("mark", undefined);
    expect(study.node).toStrictEqual({ square: "d3", children: [] });
  });

  test("a review is of the line on the board", () => {
    const { session, study } = studyOn(cursorOn("f5d6c5"));
    session.goTo(2);
    session.playAll("c4d3c3");
    session.goTo(4);
    study.startReview();
    expect(study.reviewer.game.transcript).toBe("f5d6c4d3c3");
  });

  test("an attempt at a mistake leaves the game as it is", () => {
    const { session, study } = studyOn(cursorOn("f5d6c3d3"));
    const { game, line } = session;
    study.startRetry(line, [{ ply: 3 }], 0);
    session.play("c5");
    expect([session.line.transcript, session.place.transcript]).toEqual(["f5d6c5", "f5d6c3d3"]);
    study.endRetry();
    expect(session.game).toBe(game);
    expect(session.line.transcript).toBe("f5d6c3");
  });
});
