import type { ViewProps } from "../../play/view/props";
import type { Study } from "../study";

export type StudyProps = ViewProps & { study: Study };
