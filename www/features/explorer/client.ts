import { JobClient } from "../../records/job-client";
import type { Jobs } from "./jobs";
import ExplorerWorker from "./worker.ts?worker&inline";

/** A worker that indexes or searches. Its progress is how many of a file's games are indexed. */
export type Client = JobClient<Jobs, number>;

export const newClient = (): Client =>
  new JobClient(new ExplorerWorker({ name: "outflank-explorer" }));
