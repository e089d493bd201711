import { useState } from "preact/hooks";
import { budgets } from "../experiments/budgets";
import { cores } from "../experiments/cores";
import { equalTime } from "../experiments/equal-time";
import { kernels } from "../experiments/kernels";
import { policy } from "../experiments/policy";
import { Lesson } from "../lesson/lesson";
import { words } from "../words";
import { DeviceCard } from "./device-card";
import { ExperimentCard } from "./experiment-card";

const PAPER =
  "Implementation of an Othello Program Based on Monte-Carlo Tree Search by Using a Multi-Core " +
  "Processor and SIMD Instructions";

export function Lab({ threads }: { threads: number }) {
  // Two experiments at once would time each other.
  const [busy, setBusy] = useState(false);
  const shared = { threads, busy, onBusy: setBusy };
  return (
    <>
      <DeviceCard {...shared} />
      <Lesson />
      <div class="introduction">
        <h2 class="claim">{words.claim}</h2>
        <p>{words.introduction}</p>
        <p class="aside">
          <cite lang="en">{PAPER}</cite>
          {words.publisher}
        </p>
      </div>
      <p class="machine">
        {words.paragraph(threads > 1 ? words.threads(threads) : words.oneThread, words.keepQuiet)}
      </p>
      <nav aria-label={words.contents}>
        {[kernels, cores, equalTime, budgets, policy].map((experiment) => (
          <a key={experiment.id} href={`#${experiment.id}`}>
            {experiment.words.name}
          </a>
        ))}
      </nav>
      <ExperimentCard experiment={kernels} number="1" {...shared} />
      <ExperimentCard experiment={cores} number="2" {...shared} />
      <ExperimentCard experiment={equalTime} number="3a" {...shared} />
      <ExperimentCard experiment={budgets} number="3b" {...shared} />
      <ExperimentCard experiment={policy} number="4" {...shared} />
    </>
  );
}
