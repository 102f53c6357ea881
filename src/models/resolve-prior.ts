import { InputError } from "../errors.js";
import { MODELS, type ModelName } from "./registry.js";

/** Every key of the model's prior, with the defaults for p variables filled in. */
export function resolvePrior(model: ModelName, given: Record<string, number>, p: number): Record<string, number> {
  const { keys } = MODELS[model];
  const unknown = Object.keys(given).find((key) => !Object.hasOwn(keys, key));
  if (unknown !== undefined) {
    throw new InputError(
      `The ${model} model has no prior key "${unknown}". Its keys are ${Object.keys(keys).join(", ")}.`,
    );
  }
  const prior: Record<string, number> = {};
  for (const [key, { default: fallback, allowed }] of Object.entries(keys)) {
    const value = given[key] ?? (typeof fallback === "function" ? fallback(p, prior) : fallback);
    if (!allowed.holds(value, p, prior))
      throw new InputError(`The prior key "${key}" must be ${allowed.text}, not ${value}.`);
    prior[key] = value;
  }
  return prior;
}
