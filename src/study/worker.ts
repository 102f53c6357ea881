// The entry of a study's worker process.
import workerpool from "workerpool";
import { runCell } from "./run-cell.js";

// A terminal sends Ctrl-C to every process of the command. The parent decides what becomes of the workers.
process.on("SIGINT", () => {});

workerpool.worker({ runCell });
