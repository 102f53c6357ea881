const DIGIT_BITS = 11;
const DIGITS = 1 << DIGIT_BITS;
const MASK = DIGITS - 1;

/** Sorts arrays of one length in linear time, reusing its buffers. */
export class RadixSorter {
  private readonly floats: Float32Array;
  private readonly keys: Int32Array;
  private readonly order: Int32Array;
  private readonly spare: Int32Array;
  private readonly starts = new Int32Array(3 * DIGITS);

  constructor(length: number) {
    this.floats = new Float32Array(length);
    this.keys = new Int32Array(this.floats.buffer);
    this.order = new Int32Array(length);
    this.spare = new Int32Array(length);
  }

  /** The indices of `values` in increasing order of value; valid until the next call. */
  sort(values: Float64Array): Int32Array {
    const { floats, keys, order, spare, starts } = this;
    const n = values.length;
    let exact = true;
    starts.fill(0);
    for (let i = 0; i < n; i++) {
      floats[i] = values[i];
      if (floats[i] !== values[i]) exact = false;
      // Flipping the sign bit, and every bit of a negative number, makes the bit patterns sort as the numbers do.
      const key = keys[i] ^ ((keys[i] >> 31) | (1 << 31));
      keys[i] = key;
      starts[key & MASK]++;
      starts[DIGITS + ((key >>> DIGIT_BITS) & MASK)]++;
      starts[2 * DIGITS + (key >>> (2 * DIGIT_BITS))]++;
    }
    for (let digit = 0, total = 0; digit < starts.length; digit++) {
      if (digit % DIGITS === 0) total = 0;
      const count = starts[digit];
      starts[digit] = total;
      total += count;
    }
    for (let i = 0; i < n; i++) order[starts[keys[i] & MASK]++] = i;
    for (let i = 0; i < n; i++) spare[starts[DIGITS + ((keys[order[i]] >>> DIGIT_BITS) & MASK)]++] = order[i];
    for (let i = 0; i < n; i++) order[starts[2 * DIGITS + (keys[spare[i]] >>> (2 * DIGIT_BITS))]++] = spare[i];
    if (!exact) this.sortWithinKeys(values);
    return order;
  }

  /** Doubles that round to the same single-precision key are still in their given order. */
  private sortWithinKeys(values: Float64Array): void {
    const { keys, order } = this;
    for (let start = 0, end = 1; start < order.length; start = end++) {
      while (end < order.length && keys[order[end]] === keys[order[start]]) end++;
      if (end - start > 1) order.subarray(start, end).sort((a, b) => values[a] - values[b]);
    }
  }
}
