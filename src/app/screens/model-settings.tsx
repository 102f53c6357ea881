import type { Margins } from "../../data/dataset.js";
import { MODEL_NAMES, MODELS } from "../../models/registry.js";
import type { Job } from "../job.js";
import { MenuField, NumberField } from "./controls.js";
import type { SettingsProps } from "./file-settings.js";

export function ModelSettings({ job, onChange }: Omit<SettingsProps, "inspection">) {
  const { model = "joint", prior = {}, seed, chains, warmup, draws } = job.model;
  const set = (change: Job["model"]) => onChange({ ...job, model: { ...job.model, ...change } });

  function setPrior(key: string, value: number | undefined): void {
    const { [key]: _earlier, ...others } = prior;
    set({ prior: value === undefined ? others : { ...others, [key]: value } });
  }

  return (
    <fieldset>
      <legend>Model</legend>
      <MenuField
        label="Model"
        value={model}
        options={MODEL_NAMES.map((name) => [name, name])}
        onChange={(name) => set({ model: name, prior: undefined })}
      />
      <p class="aside sentence">{MODELS[model].description}</p>
      <details>
        <summary>Margins, sampling and prior</summary>
        <MenuField<Margins>
          label="Margins"
          value={job.data.margins}
          options={[
            [undefined, "copula: ranks only"],
            ["gaussian", "gaussian: centred and scaled"],
            ["as-is", "as-is"],
          ]}
          onChange={(margins) => onChange({ ...job, data: { ...job.data, margins } })}
        />
        <NumberField label="Seed" hint="default" value={seed} onChange={(seed) => set({ seed })} />
        <NumberField label="Chains" hint="default" value={chains} onChange={(chains) => set({ chains })} />
        <NumberField label="Warm-up" hint="default" value={warmup} onChange={(warmup) => set({ warmup })} />
        <NumberField label="Draws" hint="until converged" value={draws} onChange={(draws) => set({ draws })} />
        {Object.entries(MODELS[model].keys).map(([key, { meaning }]) => (
          <div key={`${model} ${key}`}>
            <NumberField label={key} hint="default" value={prior[key]} onChange={(value) => setPrior(key, value)} />
            <p class="aside sentence">{meaning}</p>
          </div>
        ))}
      </details>
    </fieldset>
  );
}
