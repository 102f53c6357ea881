import { listOf } from "../../wording.js";
import { withGroup } from "../column-roles.js";
import { MenuField, type Options } from "./controls.js";
import type { SettingsProps } from "./file-settings.js";

export function GroupSettings({ job, inspection, onChange }: SettingsProps) {
  const { group, groups } = job.data;
  const candidates = inspection?.groupColumns ?? [];
  const labels = candidates.find(({ name }) => name === group)?.labels ?? [];
  const oneEach = job.files.filter(({ role }) => role === "data").length > 1;
  const options: Options<string> = [
    [undefined, oneEach ? "none: each file is a group" : "none: one network"],
    ...candidates.map(({ name, labels }): Options<string>[0] => [name, `${name} (${listOf(labels, 3)})`]),
  ];
  // A choice that the files no longer offer stays in sight, so that it can be undone.
  if (!options.some(([name]) => name === group)) options.push([group, String(group)]);

  function toggle(label: string): void {
    const chosen = labels.filter((other) => (groups ?? labels).includes(other) !== (other === label));
    onChange({ ...job, data: { ...job.data, groups: chosen.length === labels.length ? undefined : chosen } });
  }

  return (
    <fieldset>
      <legend>Groups</legend>
      <MenuField
        label="Group column"
        value={group}
        options={options}
        onChange={(name) => onChange({ ...job, data: withGroup(job.data, name) })}
      />
      <div class="inline">
        {labels.map((label) => (
          <label key={label}>
            <input type="checkbox" checked={(groups ?? labels).includes(label)} onChange={() => toggle(label)} />{" "}
            {label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
