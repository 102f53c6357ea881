import { InputError } from "../errors.js";

export type NumberArray = Float64Array | Float32Array | Uint32Array | Int32Array | Uint16Array | Uint8Array | Int8Array;

/** The arrays that outlive a sweep. Whatever else a sampler holds must follow from these, or a resumed chain would differ. */
export class State {
  private readonly arrays = new Map<string, NumberArray>();

  keep<T extends NumberArray>(name: string, array: T): T {
    this.arrays.set(name, array);
    return array;
  }

  save(): Record<string, NumberArray> {
    return Object.fromEntries([...this.arrays].map(([name, array]) => [name, array.slice()]));
  }

  load(saved: Record<string, NumberArray>): void {
    for (const [name, array] of this.arrays) {
      if (saved[name]?.length !== array.length) {
        throw new InputError(
          `This fit cannot be continued: its sampler state lacks a fitting "${name}". Fit the data again.`,
        );
      }
      array.set(saved[name]);
    }
  }
}
