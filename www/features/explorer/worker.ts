import { serveJobs } from "../../records/job-server";
import { jobsWith } from "./jobs";

serveJobs(jobsWith);
