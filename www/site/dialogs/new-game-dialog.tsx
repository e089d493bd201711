import { useLayoutEffect, useState } from "preact/hooks";
import { Evaluator } from "../../analysis/evaluator";
import { balancedOpening } from "../../analysis/opening";
import { EngineLease } from "../../model/engine-lease";
import { startWith } from "../../model/handicap";
import { opponentOf } from "../../model/line";
import { HUMANS, type Settings } from "../../model/settings";
import { closeDialog, openDialog } from "../../ui/dialogs/dialog";
import { Segments } from "../../ui/dialogs/segments";
import { dialogWords } from "../../ui/dialogs/words";
import { ignoreSecondTap } from "../../ui/second-tap";
import {
  type Choices,
  CORNERS,
  MINUTES,
  OPENINGS,
  PLAIN,
  saveChoices,
  savedChoices,
  type Terms,
  termsOf,
} from "../new-game";
import type { Site } from "../props";

export function open(site: Site) {
  openDialog(site.t.newGame, <NewGame {...site} />, site.t, "narrow new-game");
}

/** Starts a game like the last one, once another opening has been found for it. */
export function openSearch(site: Site) {
  const { game, settings } = site.boards.play.session;
  const search = <OpeningSearch {...site} terms={termsOf(game)} human={settings.human} />;
  openDialog(site.t.newGame, search, site.t, "narrow new-game");
}

/** A double click on the button that opens the dialog ends on whatever lies over it. */
const ignoreRepeat = (click: MouseEvent) => click.detail > 1 && click.preventDefault();

function NewGame(site: Site) {
  const { boards, t } = site;
  const words = dialogWords(t).newGame;
  const [human, setHuman] = useState(boards.play.session.settings.human);
  const [choices, setChoices] = useState(() => savedChoices() ?? PLAIN);
  const [searches, setSearches] = useState(0);
  const choose = (change: Partial<Choices>) => setChoices({ ...choices, ...change });
  const { opening, corners, isForOpponent, minutes } = choices;
  const own = human === "white" ? human : "black";
  const terms = {
    start: startWith({ side: isForOpponent ? opponentOf(own) : own, corners }),
    isRandom: opening === "random",
    limit: human === "none" ? 0 : minutes * 60_000,
  };
  const takers = human === own ? [t.you, t.engine] : [t.sides.black, t.sides.white];

  function start(event: Event) {
    event.preventDefault();
    saveChoices(choices);
    if (terms.isRandom) return setSearches(searches + 1);
    closeDialog();
    boards.playFrom(terms.start, human, terms.limit);
  }
  return (
    <form
      class="stack"
      onClickCapture={ignoreRepeat}
      onSubmit={start}
      onChange={() => setSearches(0)}
    >
      <Segments
        label={words.colour}
        values={HUMANS}
        name={(human) => words.humans[human]}
        value={human}
        onChoose={(human) => setHuman(human)}
      />
      <Segments
        label={words.opening}
        values={OPENINGS}
        name={(opening) => words.openings[opening]}
        value={opening}
        onChoose={(opening) => choose({ opening })}
      />
      <Segments
        label={words.handicap}
        values={CORNERS}
        name={(corners) => `${corners || words.none}`}
        value={corners}
        onChoose={(corners) => choose({ corners })}
      />
      <Segments
        label={words.taker}
        values={[false, true]}
        name={(isOther) => `${takers[Number(isOther)]}`}
        value={isForOpponent}
        isDisabled={corners === 0}
        onChoose={(isForOpponent) => choose({ isForOpponent })}
      />
      <Segments
        label={words.clock}
        values={MINUTES}
        name={(minutes) => `${minutes || words.none}`}
        value={minutes}
        isDisabled={human === "none"}
        onChoose={(minutes) => choose({ minutes })}
      />
      {/* The dialog is still open when this tap ends, so its own guard does not see it close. */}
      <button type="submit" class="action" autofocus onClick={(tap) => ignoreSecondTap(tap)}>
        {words.start}
      </button>
      {searches > 0 && <OpeningSearch key={searches} {...site} terms={terms} human={human} />}
    </form>
  );
}

/** Starts a game from a level opening, unless it is taken down first. */
function OpeningSearch(props: Site & { terms: Terms; human: Settings["human"] }) {
  const { boards, t, terms, human } = props;
  const [failure, setFailure] = useState("");
  useLayoutEffect(() => {
    const lease = new EngineLease();
    const cancel = new AbortController();
    async function seek() {
      const evaluator = new Evaluator(await lease.engine(), cancel.signal);
      const { position } = await balancedOpening(evaluator, terms.start);
      closeDialog();
      boards.playFrom(position, human, terms.limit);
    }
    seek().catch((error) => setFailure(t.fault(error)));
    return () => {
      cancel.abort();
      lease.leave();
    };
  }, []);
  return <p role="status">{failure || dialogWords(t).newGame.seeking}</p>;
}
