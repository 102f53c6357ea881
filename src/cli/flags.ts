// Command-line flags, generated from the library's option schemas.
import { type Command, InvalidArgumentError, Option } from "commander";
import Papa from "papaparse";
import * as z from "zod";
import { flagName, parseOptions, pickOptions } from "../parse-options.js";

type Field = z.core.JSONSchema.JSONSchema & { value?: string; cli?: boolean };

/** A flag for each field of the schema. Defaults are shown here, but filled in by the library. */
export function addFlags(command: Command, schema: z.ZodObject, heading = "Options:"): Command {
  const fields = z.toJSONSchema(schema, { io: "input", unrepresentable: "any" }).properties as Record<string, Field>;
  for (const [key, field] of Object.entries(fields)) {
    if (field.cli === false) continue;
    for (const option of optionsFor(flagName(key), field)) command.addOption(option.helpGroup(heading));
  }
  return command;
}

/** The schema's flags that the user gave, validated. */
export function readFlags<Schema extends z.ZodObject>(command: Command, schema: Schema): z.input<Schema> {
  const given = pickOptions(schema, command.opts());
  parseOptions(schema, given, flagName);
  return given;
}

/** The same, with the schema's defaults filled in: for flags that no library function takes. */
export function readSettings<Schema extends z.ZodObject>(command: Command, schema: Schema): z.output<Schema> {
  return parseOptions(schema, pickOptions(schema, command.opts()), flagName);
}

function optionsFor(flag: string, field: Field): Option[] {
  const description = field.description ?? "";
  if (field.type === "boolean") {
    const [on, off] = [new Option(flag, description), new Option(flag.replace("--", "--no-"), description)];
    return field.default === true ? [off, on.hideHelp()] : [on, off.hideHelp()];
  }
  const option = new Option(`${flag} <${placeholder(field)}>`, helpLine(field));
  return [option.argParser((text, earlier) => convert(field, text, earlier))];
}

function helpLine({ description = "", enum: choices = [], default: preset }: Field): string {
  const [meaning, remark = ""] = description.split(/(?= \(default)/);
  const listed = choices.map(String).map((choice) => (/\w/.test(choice) ? choice : `"${choice}"`));
  const list = listed.every((choice) => meaning.includes(choice)) ? "" : `: ${listed.join(", ")}`;
  return meaning + list + (preset === undefined || typeof preset === "object" ? remark : ` (default: ${preset})`);
}

function placeholder(field: Field): string {
  const byType: Record<string, string> = { array: "A,B", object: "KEY=VALUE", integer: "N", number: "X" };
  if (field.anyOf && !field.value) return placeholder(field.anyOf[0] as Field);
  return field.value ?? byType[String(field.type)] ?? "NAME";
}

/** Lists and KEY=VALUE settings add to what an earlier use of the flag gave. */
function convert(field: Field, text: string, earlier?: unknown): unknown {
  if (field.anyOf) return convert(likeliestBranch(field.anyOf as Field[], text), text, earlier);
  if (field.type === "integer" || field.type === "number") {
    if (!isNumber(text)) throw new InvalidArgumentError("It must be a number.");
    return Number(text);
  }
  if (field.type === "array") {
    // Read as a line of CSV, so that a name with a comma can be quoted.
    const items = Papa.parse<string[]>(text, { delimiter: "," }).data.flat();
    const converted = items.map((item) => convert((field.items ?? {}) as Field, item.trim()));
    return [...((earlier as unknown[]) ?? []), ...converted];
  }
  if (field.type === "object") {
    const split = text.indexOf("=");
    if (split < 1) throw new InvalidArgumentError(`It must have the form ${placeholder(field)}.`);
    const value = convert((field.additionalProperties ?? {}) as Field, text.slice(split + 1));
    return { ...(earlier as object), [text.slice(0, split).trim()]: value };
  }
  return text;
}

function likeliestBranch(branches: Field[], text: string): Field {
  const fits = (branch: Field): boolean =>
    branch.type === "integer" || branch.type === "number" ? isNumber(text) : (branch.enum?.includes(text) ?? true);
  return branches.find(fits) ?? branches[0];
}

function isNumber(text: string): boolean {
  return text.trim() !== "" && Number.isFinite(Number(text));
}
