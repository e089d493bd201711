import { useState } from "preact/hooks";
import { budgets } from "../experiments/budgets";
import { cores } from "../experiments/cores";
import { equalTime } from "../experiments/equal-time";
import { kernels } from "../experiments/kernels";
import { policy } from "../experiments/policy";
import { Lesson } from "../lesson/lesson";
import { ExperimentCard } from "./experiment-card";

export function Lab({ threads }: { threads: number }) {
  // Two experiments at once would time each other.
  const [busy, setBusy] = useState(false);
  const shared = { threads, busy, onBusy: setBusy };
  return (
    <>
      <p class="machine">
        {describeMachine(threads)} While an experiment runs, keep this tab in front and other
        programs quiet.
      </p>
      <nav aria-label="On this page">
        <a href={`#${kernels.id}`}>Kernels</a>
        <a href={`#${cores.id}`}>Cores</a>
        <a href={`#${equalTime.id}`}>Equal time</a>
        <a href={`#${budgets.id}`}>Playouts a move</a>
        <a href={`#${policy.id}`}>Guided playouts</a>
        <a href="#lesson">Step through a search</a>
      </nav>
      <ExperimentCard experiment={kernels} number="1" {...shared} />
      <ExperimentCard experiment={cores} number="2" {...shared} />
      <ExperimentCard experiment={equalTime} number="3a" {...shared} />
      <ExperimentCard experiment={budgets} number="3b" {...shared} />
      <ExperimentCard experiment={policy} number="4" {...shared} />
      <Lesson />
    </>
  );
}

function describeMachine(threads: number) {
  if (threads > 1) return `The Lab has ${threads} threads here, and counts each as a core.`;
  const cause = crossOriginIsolated
    ? "your browser reports one core."
    : "this page is not cross-origin isolated. Reloading it may bring the others.";
  return `The Lab has only one thread here, so it can show nothing about cores: ${cause}`;
}
