import { EXIT } from "./exit.js";

/**
 * Aborts at the first Ctrl-C, or at the SIGTERM with which a scheduler ends a job, so that the command can keep its
 * work. A second Ctrl-C ends the process at once.
 */
export function interruptSignal(): AbortSignal {
  const controller = new AbortController();
  const interrupt = (): void => {
    process.off("SIGINT", interrupt);
    process.exitCode = EXIT.interrupted;
    controller.abort();
  };
  process.on("SIGINT", interrupt).on("SIGTERM", interrupt);
  return controller.signal;
}
