import type { ComponentChildren } from "preact";

interface Field<Value> {
  label: string;
  value: Value | undefined;
  /** Gets undefined when the field is left to its default. */
  onChange: (value: Value | undefined) => void;
}

export function FileButton({
  children,
  onFiles,
  multiple,
}: {
  children: ComponentChildren;
  onFiles: (files: File[]) => void;
  multiple?: boolean;
}) {
  return (
    <label class="file-button">
      {children}
      <input
        type="file"
        multiple={multiple}
        onChange={({ currentTarget }) => {
          if (currentTarget.files?.length) onFiles([...currentTarget.files]);
          // Otherwise the same file could not be chosen twice.
          currentTarget.value = "";
        }}
      />
    </label>
  );
}

export type Options<Value> = [value: Value | undefined, text: string][];

/** A bare menu, named only for screen readers. */
export function Menu<Value>({ label, value, options, onChange }: Field<Value> & { options: Options<Value> }) {
  return (
    <select aria-label={label} onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex][0])}>
      {options.map(([option, text]) => (
        <option key={String(option)} selected={option === value}>
          {text}
        </option>
      ))}
    </select>
  );
}

export function MenuField<Value>(props: Field<Value> & { options: Options<Value> }) {
  return (
    <div class="field">
      <span>{props.label}</span>
      <Menu {...props} />
    </div>
  );
}

/** The field keeps what is being typed, and hands it over when the reader leaves it or presses Enter. */
export function TextField({ label, value, hint, onChange }: Field<string> & { hint: string }) {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="text"
        placeholder={hint}
        defaultValue={value}
        onChange={({ currentTarget }) => onChange(currentTarget.value.trim() || undefined)}
      />
    </label>
  );
}

/** What is not a number is handed over as NaN, which the library refuses by name. */
export function NumberField({ value, onChange, ...field }: Field<number> & { hint: string }) {
  return (
    <TextField
      {...field}
      value={value?.toString()}
      onChange={(text) => onChange(text === undefined ? undefined : Number(text))}
    />
  );
}

export function ListField({ value, onChange, ...field }: Field<string[]> & { hint: string }) {
  return (
    <TextField
      {...field}
      value={value?.join(", ")}
      onChange={(text) => onChange(text?.split(",").map((item) => item.trim()))}
    />
  );
}
