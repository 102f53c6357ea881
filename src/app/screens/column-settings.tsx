import { useState } from "preact/hooks";
import type { ColumnType } from "../../data/dataset.js";
import { counted } from "../../wording.js";
import { type Role, roleOf, withRole } from "../column-roles.js";
import type { Job } from "../job.js";
import { ListField, Menu, type Options } from "./controls.js";
import type { SettingsProps } from "./file-settings.js";

/** The search finds the others. */
const MOST_ROWS = 200;

const ROLES: Options<Role> = [
  ["variable", "variable"],
  ["covariate", "adjust for it"],
  ["id", "identifier"],
  ["ignored", "leave out"],
];
const TYPES: ColumnType[] = ["continuous", "ordinal", "binary", "categorical"];

function withEntry<Value>(record: Record<string, Value> | undefined, name: string, value: Value | undefined) {
  const entries = Object.entries(record ?? {}).filter(([key]) => key !== name);
  return Object.fromEntries(value === undefined ? entries : [...entries, [name, value]]);
}

function entryOf<Value>(record: Record<string, Value> | undefined, name: string): Value | undefined {
  return record && Object.hasOwn(record, name) ? record[name] : undefined;
}

export function ColumnSettings({ job, inspection, onChange }: SettingsProps) {
  const [search, setSearch] = useState("");
  if (!inspection || inspection.columns.length === 0) return null;
  const { data } = job;
  const { check } = inspection;
  const treat = (change: Job["data"]) => onChange({ ...job, data: { ...data, ...change } });
  const columns = inspection.columns.filter((name) => name !== data.group);
  const unused = new Set(inspection.unused);
  const variables = columns.filter((name) => roleOf(name, data, unused) === "variable");
  const found = columns.filter((name) => name.toLowerCase().includes(search.toLowerCase()));
  const assign = (names: string[], role: Role) => treat(withRole(data, names, role, variables));

  function row(name: string) {
    const column = check?.columns.find((other) => other.name === name);
    const role = roleOf(name, data, unused);
    const type = entryOf(data.types, name);
    const hasLevels = role === "variable" && (type === "ordinal" || type === "binary");
    return (
      <tr key={name} class={role === "ignored" ? "unused" : undefined}>
        <td>{name}</td>
        <td>
          <Menu
            label={`Use of ${name}`}
            value={role}
            options={ROLES}
            onChange={(next = "variable") => assign([name], next)}
          />
        </td>
        <td>
          {(role === "variable" || role === "covariate") && (
            <Menu
              label={`Type of ${name}`}
              value={type}
              options={[
                [undefined, column && !type ? `${column.type} (inferred)` : "inferred"],
                ...TYPES.map((each): Options<ColumnType>[0] => [each, each]),
              ]}
              onChange={(next) =>
                treat({ types: withEntry(data.types, name, next), levels: withEntry(data.levels, name, undefined) })
              }
            />
          )}
        </td>
        <td class="number">{column?.gaps}</td>
        <td class="aside">
          {column?.levels?.join(", ") ?? check?.leftOut.find((other) => other.name === name)?.reason}
          {hasLevels && (
            <ListField
              label="Order of levels"
              hint="low, middle, high"
              value={entryOf(data.levels, name)?.map(String)}
              onChange={(levels) => treat({ levels: withEntry(data.levels, name, levels) })}
            />
          )}
        </td>
      </tr>
    );
  }

  return (
    <>
      <div class="tools">
        <input
          type="search"
          placeholder="Search"
          aria-label="Search the columns"
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
        <button type="button" class="link" onClick={() => assign(found, "ignored")}>
          Leave out {search ? "these" : "all"}
        </button>
        <button
          type="button"
          class="link"
          onClick={() =>
            treat({
              columns: undefined,
              ignore: undefined,
              covariates: undefined,
              id: undefined,
              types: undefined,
              levels: undefined,
            })
          }
        >
          Reset
        </button>
      </div>
      <div class="scroll">
        <table>
          <thead>
            <tr>
              <th>Column</th>
              <th>Use</th>
              <th>Type</th>
              <th class="number">Missing</th>
              <th>Levels, or why it is left out</th>
            </tr>
          </thead>
          <tbody>{found.slice(0, MOST_ROWS).map(row)}</tbody>
        </table>
      </div>
      {found.length > MOST_ROWS && (
        <p class="aside">Search to find the other {counted(found.length - MOST_ROWS, "column")}.</p>
      )}
    </>
  );
}
