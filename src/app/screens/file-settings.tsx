import type { FileRole, Inspection, Job } from "../job.js";
import { FileButton, ListField, Menu, MenuField, type Options, TextField } from "./controls.js";

export interface SettingsProps {
  job: Job;
  inspection: Inspection | undefined;
  onChange: (job: Job) => void;
}

const ROLES: Options<FileRole> = [
  ["data", "measurements"],
  ["samples", "sample sheet"],
  ["knownEdges", "known edges"],
];

export function FileSettings({
  job,
  onChange,
  onFiles,
}: Omit<SettingsProps, "inspection"> & { onFiles: (files: File[]) => void }) {
  const { files, reading, data } = job;
  const read = (change: Job["reading"]) => onChange({ ...job, reading: { ...reading, ...change } });
  const treat = (change: Job["data"]) => onChange({ ...job, data: { ...data, ...change } });
  return (
    <fieldset>
      <legend>Files</legend>
      {files.map((chosen) => (
        <div class="field file" key={chosen.file.name}>
          <strong>{chosen.file.name}</strong>
          <div class="inline">
            <Menu
              label={`What ${chosen.file.name} holds`}
              value={chosen.role}
              options={ROLES}
              onChange={(role = "data") =>
                onChange({ ...job, files: files.map((other) => (other === chosen ? { ...chosen, role } : other)) })
              }
            />
            <button
              type="button"
              class="link"
              onClick={() => onChange({ ...job, files: files.filter((other) => other !== chosen) })}
            >
              Remove
            </button>
          </div>
        </div>
      ))}
      <FileButton multiple onFiles={onFiles}>
        Add a group’s file or a sample sheet
      </FileButton>
      <details>
        <summary>How to read them</summary>
        <TextField
          label="Excel sheet"
          hint="the largest"
          value={reading.sheet?.toString()}
          onChange={(sheet) => read({ sheet })}
        />
        <MenuField
          label="Variables are in"
          value={reading.transpose}
          options={[
            [undefined, "columns"],
            [true, "rows"],
          ]}
          onChange={(transpose) => read({ transpose })}
        />
        <MenuField
          label="The first row holds"
          value={reading.header}
          options={[
            [undefined, "(inferred)"],
            [true, "names"],
            [false, "data"],
          ]}
          onChange={(header) => read({ header })}
        />
        <ListField
          label="Missing codes"
          hint="such as 999, -99"
          value={data.missing?.map(String)}
          onChange={(missing) => treat({ missing })}
        />
        <TextField
          label="Separator"
          hint="inferred"
          value={reading.separator}
          onChange={(separator) => read({ separator })}
        />
        <MenuField<"." | ",">
          label="Decimal mark"
          value={reading.decimal}
          options={[
            [undefined, "(inferred)"],
            [".", "point"],
            [",", "comma"],
          ]}
          onChange={(decimal) => read({ decimal })}
        />
        <TextField label="Encoding" hint="UTF-8" value={reading.encoding} onChange={(encoding) => read({ encoding })} />
        <ListField
          label="Sample sizes"
          hint="for correlation matrices"
          value={data.sizes?.map(String)}
          onChange={(sizes) => treat({ sizes: sizes?.map(Number) })}
        />
      </details>
    </fieldset>
  );
}
