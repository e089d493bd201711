import { useLayoutEffect, useState } from "preact/hooks";

/** Draws a component again whenever `source` tells its listeners. */
export function useChanges<Source extends { listeners: Set<() => void> }>(source: Source): Source {
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    const listener = () => redraw({});
    source.listeners.add(listener);
    return () => void source.listeners.delete(listener);
  }, [source]);
  return source;
}
