import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { workersFrom } from "../run/worker-lane.js";

/** The build puts the worker's script beside every chunk. */
export const nodeWorkers = workersFrom(fileURLToPath(new URL("./worker.js", import.meta.url)), availableParallelism());
