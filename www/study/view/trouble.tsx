import type { ViewProps } from "../../play/view/props";
import { EngineNotice } from "../../play/view/status";
import type { Analyst } from "../analyst";

/** Why an analyst has stopped, or any other news of the engine. */
export function Trouble({ analyst, ...props }: ViewProps & { analyst: Analyst }) {
  return <EngineNotice {...props} failure={analyst.failure} onRetry={() => analyst.retry()} />;
}
