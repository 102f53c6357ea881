/** Bad usage or bad data. The message names the cause and the remedy; the command exits with 2. */
export class InputError extends Error {
  override name = "InputError";
}

/** The sampler met numbers that it could not repair. The message names the cause. */
export class NumericalError extends Error {
  override name = "NumericalError";
}

/** A run was aborted before it had a draw to give. The command exits with 130. */
export class InterruptedError extends Error {
  override name = "InterruptedError";
}

/** An error crosses threads as a name and a message; its class decides the exit code, so it is restored. */
export function restoreError(error: Error): Error {
  if (error.name === "NumericalError") return new NumericalError(error.message);
  if (error.name === "InputError") return new InputError(error.message);
  return error;
}
