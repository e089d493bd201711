import type { ViewProps } from "../../../ui/props";
import type { Study } from "../study";

export type StudyProps = ViewProps & { study: Study };
