import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Pane } from "../study";
import { studyWords } from "../words";
import { Annotations } from "./annotations";
import { Details } from "./details";
import type { StudyProps } from "./props";
import { ReportPane } from "./report-pane";

/** Whether the style sheet has given the element a column of its own. */
function useColumn() {
  const ref = useRef<HTMLDivElement>(null);
  const [isColumn, setColumn] = useState(false);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const measure = () => setColumn(getComputedStyle(element).position === "absolute");
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return { ref, isColumn };
}

/** The report, the explorer and the notes, one at a time. A column is never left empty. */
export function Panes(props: StudyProps) {
  const { study, t, studyExtras } = props;
  const words = studyWords(t);
  const { explorer } = studyExtras ?? {};
  const { ref, isColumn } = useColumn();
  const usual = study.report ? "report" : "notes";
  const open = explorer?.isOpen ? "explorer" : (study.pane ?? (isColumn && usual));

  function tab(pane: Pane | "explorer", label: string) {
    function toggle() {
      const next = pane === open && !isColumn ? null : pane;
      explorer?.setOpen(next === "explorer");
      study.pane = next === "explorer" ? null : next;
    }
    return (
      <button type="button" aria-expanded={pane === open} onClick={toggle}>
        {label}
      </button>
    );
  }
  return (
    <div ref={ref} class="panes">
      <div class="tabs">
        {tab("report", words.report)}
        {explorer && tab("explorer", explorer.label)}
        {tab("notes", words.notes)}
      </div>
      {open === "explorer" && <slot name="explorer" />}
      {open === "report" && <ReportPane {...props} />}
      {open === "notes" && (
        // A review that ends must not take the box away from someone who is typing.
        <section class="pane" aria-label={words.notes} onFocusIn={() => (study.pane = "notes")}>
          <Annotations {...props} />
          <Details {...props} />
        </section>
      )}
    </div>
  );
}
