import { CommanderError } from "commander";
import { InputError, InterruptedError, NumericalError } from "../errors.js";
import { note } from "./output.js";

export const EXIT = { success: 0, bug: 1, input: 2, interrupted: 130 } as const;

/** Tells the user what went wrong, and gives the exit code for it. */
export function reportFailure(error: unknown): number {
  // Commander has printed its own message, or the help that was asked for.
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.success : EXIT.input;
  if (error instanceof InterruptedError) {
    note(error.message);
    return EXIT.interrupted;
  }
  if (error instanceof InputError || error instanceof NumericalError) {
    note(`error: ${error.message}`);
    return EXIT.input;
  }
  note(`error: diffnet failed, through no fault of yours. Please report this:\n${(error as Error)?.stack ?? error}`);
  return EXIT.bug;
}
