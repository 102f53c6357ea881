import { loadKernels } from "./kernels.js";

export const kernels = loadKernels();

const PAGE_BYTES = 65_536;
const CACHE_LINE = 64;

class ArenaFull extends Error {}

/** An array in the kernels' memory. Reading `byteOffset` costs a call, so its address is kept beside it. */
export type Placed<Numbers> = Numbers & { readonly at: number };
export type Vector = Placed<Float64Array>;

interface ArrayKind<Numbers> {
  new (buffer: ArrayBuffer, start: number, length: number): Numbers;
  BYTES_PER_ELEMENT: number;
}

let top = 0;

/** A zeroed array that the kernels can reach. Only within `withArena`. */
export function allocateAs<Numbers extends object>(Kind: ArrayKind<Numbers>, length: number): Placed<Numbers> {
  const start = Math.ceil(top / CACHE_LINE) * CACHE_LINE;
  top = start + Kind.BYTES_PER_ELEMENT * length;
  if (top > kernels.memory.buffer.byteLength) throw new ArenaFull();
  new Uint8Array(kernels.memory.buffer).fill(0, start, top);
  return Object.assign(new Kind(kernels.memory.buffer, start, length), { at: start });
}

export function allocate(length: number): Vector {
  return allocateAs(Float64Array, length);
}

/**
 * Frees the kernels' memory and builds something new in it, which is valid until the next call.
 * Growing the memory detaches every vector in it, so a build that does not fit starts again.
 */
export function withArena<T>(build: () => T): T {
  for (;;) {
    top = kernels.heapBase();
    try {
      return build();
    } catch (error) {
      if (!(error instanceof ArenaFull)) throw error;
      kernels.memory.grow(Math.ceil((1.5 * top - kernels.memory.buffer.byteLength) / PAGE_BYTES));
    }
  }
}

export function dot(x: Vector, y: Vector): number {
  return kernels.dot(x.at, y.at, x.length);
}

/** y += weight·x */
export function axpy(weight: number, x: Vector, y: Vector): void {
  kernels.axpy(weight, x.at, y.at, x.length);
}

/** For a vector of even length. */
export function fill(y: Vector, value: number): void {
  kernels.fill(value, y.at, y.length);
}
