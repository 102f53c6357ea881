/** Bad usage or bad data. The message names the cause and the remedy; the command exits with 2. */
export class InputError extends Error {
  override name = "InputError";
}

/** The sampler met numbers that it could not repair. The message names the cause. */
export class NumericalError extends Error {
  override name = "NumericalError";
}
