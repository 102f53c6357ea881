// NumPy's array format, version 1.0: numpy.org/doc/stable/reference/generated/numpy.lib.format.html
import type { NumberArray } from "../sampling/types.js";

const MAGIC = [0x93, 0x4e, 0x55, 0x4d, 0x50, 0x59, 1, 0];
const PREFIX_BYTES = MAGIC.length + 2;
const ALIGNMENT = 64;

const DTYPES = {
  "<f8": Float64Array,
  "<f4": Float32Array,
  "<u4": Uint32Array,
  "<i4": Int32Array,
  "<u2": Uint16Array,
  "|u1": Uint8Array,
  "|i1": Int8Array,
};
type Dtype = keyof typeof DTYPES;

/** The header and a view of the data, apart so that a large array is not copied. */
export function encodeNpy(array: NumberArray, shape: number[] = [array.length]): [Uint8Array, Uint8Array] {
  const dtype = (Object.keys(DTYPES) as Dtype[]).find((key) => array instanceof DTYPES[key]);
  if (!dtype) throw new Error(`A ${array.constructor.name} cannot be saved.`);
  const fields = `{'descr': '${dtype}', 'fortran_order': False, 'shape': (${shape.join(", ")},), }`;
  const length = Math.ceil((PREFIX_BYTES + fields.length + 1) / ALIGNMENT) * ALIGNMENT - PREFIX_BYTES;
  const text = new TextEncoder().encode(`${fields.padEnd(length - 1)}\n`);
  const header = Uint8Array.of(...MAGIC, length & 0xff, length >> 8, ...text);
  return [header, new Uint8Array(array.buffer, array.byteOffset, array.byteLength)];
}

/** The values, flat, of an array that `encodeNpy` wrote. */
export function decodeNpy(file: ArrayBuffer): NumberArray {
  const bytes = new Uint8Array(file);
  if (MAGIC.some((byte, index) => bytes[index] !== byte)) throw new Error("an array has no .npy header");
  const start = PREFIX_BYTES + new DataView(file).getUint16(MAGIC.length, true);
  const dtype = /'descr': '(.*?)'/.exec(new TextDecoder().decode(bytes.subarray(PREFIX_BYTES, start)))?.[1] ?? "";
  if (!Object.hasOwn(DTYPES, dtype)) throw new Error(`an array has the unknown type "${dtype}"`);
  return new DTYPES[dtype as Dtype](file, start);
}
