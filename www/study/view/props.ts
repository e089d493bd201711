import type { ViewProps } from "../../game/view/props";
import type { Study } from "../study";

export type StudyProps = ViewProps & { study: Study };
