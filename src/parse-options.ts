import type * as z from "zod";
import { InputError } from "./errors.js";

/**
 * Validates options against a schema, and names the option at fault. An unknown key is an error, since a mistyped
 * option would otherwise be a silent default. `nameOf` gives a key the spelling that the user knows.
 */
export function parseOptions<Schema extends z.ZodObject>(
  schema: Schema,
  given: unknown,
  nameOf: (key: string) => string = (key) => `"${key}"`,
): z.output<Schema> {
  const parsed = schema.strict().safeParse(given, { reportInput: true });
  if (parsed.success) return parsed.data as z.output<Schema>;

  const [issue] = parsed.error.issues;
  if (issue.code === "unrecognized_keys" && issue.path.length === 0) {
    const known = Object.keys(schema.shape).join(", ");
    throw new InputError(`Unknown option ${issue.keys.map(nameOf).join(", ")}. The options are: ${known}.`);
  }
  if (issue.path.length === 0) throw new InputError(`The options must be an object. ${issue.message}.`);
  const [key, ...within] = issue.path.map(String);
  const place = [nameOf(key), ...within].join(" ");
  const value = ["string", "number", "boolean"].includes(typeof issue.input) ? ` "${issue.input}"` : "";
  throw new InputError(`Bad value${value} for ${place}. ${issue.message.replace(/\.$/, "")}.`);
}

/** The entries of `options` that `schema` has a field for. */
export function pickOptions<Schema extends z.ZodObject>(schema: Schema, options: object): z.input<Schema> {
  const entries = Object.entries(options).filter(([key, value]) => key in schema.shape && value !== undefined);
  return Object.fromEntries(entries) as z.input<Schema>;
}

/** An option's spelling on the command line. */
export function flagName(key: string): string {
  return `--${key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}
