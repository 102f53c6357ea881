import { InputError } from "../errors.js";
import type { NumberArray } from "../sampling/types.js";
import { VERSION } from "../version.js";
import type { Provenance, SavedFit } from "./saved-fit.js";

export const MANIFEST = "manifest.json";
const FORMAT = "diffnet-fit";
export const FORMAT_VERSION = 1;

/** docs/saved-fits.md describes each field. */
export interface Manifest {
  format: string;
  formatVersion: number;
  diffnetVersion: string;
  model: string;
  variables: string[];
  groups: string[];
  seed: number;
  dataChecksum: string;
  complete: boolean;
  provenance: Provenance;
  /** The posterior, with a `Reference` in place of each typed array. */
  posterior: unknown;
}

/** Where an array is kept: a whole entry, or the values from `range[0]` up to `range[1]` of it. */
interface Reference {
  $npy: string;
  range?: [number, number];
}

/** An entry costs milliseconds, so a group's latent columns, which may be thousands, share their entries. */
const LATENT_COLUMN = /(?<=\/latent\/columns|\.scores|\.projections)\/\d+/;

/** Splits a fit into its manifest and its entries: by name, the arrays that lie end to end in each. */
export function toManifest({ posterior, provenance }: SavedFit): [Manifest, Map<string, NumberArray[]>] {
  const arrays = new Map<string, NumberArray[]>();
  const ends = new Map<string, number>();
  const keep = (array: NumberArray, path: string): Reference => {
    const $npy = `${path.replace(LATENT_COLUMN, "")}.npy`;
    const start = ends.get($npy) ?? 0;
    ends.set($npy, start + array.length);
    if (!arrays.has($npy)) arrays.set($npy, []);
    arrays.get($npy)?.push(array);
    return LATENT_COLUMN.test(path) ? { $npy, range: [start, start + array.length] } : { $npy };
  };
  const detach = (value: unknown, path: string): unknown => {
    if (ArrayBuffer.isView(value)) return keep(value as NumberArray, path);
    return mapParts(value, (part, key) => detach(part, path ? `${path}/${key}` : key));
  };
  const { dataset, model, seed } = posterior.problem;
  const manifest = {
    format: FORMAT,
    formatVersion: FORMAT_VERSION,
    diffnetVersion: VERSION,
    model,
    variables: dataset.variables,
    groups: dataset.groups.map((group) => group.name),
    seed,
    dataChecksum: dataset.checksum,
    complete: posterior.complete,
    provenance,
    posterior: detach(posterior, ""),
  };
  return [manifest, arrays];
}

export function fromManifest(manifest: Manifest, arrays: Map<string, NumberArray>): SavedFit {
  const attach = (value: unknown): unknown => {
    const { $npy, range } = (value ?? {}) as Partial<Reference>;
    if ($npy === undefined) return mapParts(value, attach);
    const array = arrays.get($npy);
    if (!array) throw new Error(`${$npy} is missing`);
    return range ? array.slice(...range) : array;
  };
  const fit = { posterior: attach(manifest.posterior), provenance: manifest.provenance } as SavedFit;
  if (!fit.posterior?.problem || !fit.posterior.chains?.length || !fit.provenance?.sources) {
    throw new Error("its manifest is incomplete");
  }
  return fit;
}

export function checkFormat(manifest: Manifest | undefined, name: string): asserts manifest is Manifest {
  if (manifest?.format !== FORMAT) {
    throw new InputError(`${name} is not a saved fit. Make one with: diffnet fit DATA --out fit.zip`);
  }
  if (manifest.formatVersion > FORMAT_VERSION) {
    throw new InputError(
      `${name} was saved by a newer diffnet (${manifest.diffnetVersion}, format ${manifest.formatVersion}); ` +
        `this is ${VERSION}, which reads format ${FORMAT_VERSION}. Update diffnet to open it.`,
    );
  }
}

function mapParts(value: unknown, change: (part: unknown, key: string) => unknown): unknown {
  if (Array.isArray(value)) return value.map((part, index) => change(part, String(index)));
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, change(part, key)]));
}
