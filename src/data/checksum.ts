import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";
import type { GroupData } from "./dataset.js";

/** SHA-256 of all that the models see. Names are no part of it. */
export function checksumOf(groups: GroupData[]): string {
  const hash = sha256.create();
  const add = (array: ArrayBufferView): unknown =>
    hash.update(new Uint8Array(array.buffer, array.byteOffset, array.byteLength));
  for (const { rows, degrees, present, scatter, latent } of groups) {
    for (const array of [Float64Array.of(rows, degrees), present, scatter]) add(array);
    if (!latent) continue;
    for (const array of [latent.scores, latent.basis]) add(array);
    for (const { variable, cuts, levels } of latent.columns) [Float64Array.of(variable), cuts, levels].forEach(add);
  }
  return bytesToHex(hash.digest());
}
