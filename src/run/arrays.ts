/** The distinct buffers behind every typed array in plain data. */
export function buffersOf(value: unknown, found = new Set<ArrayBuffer>()): Set<ArrayBuffer> {
  if (ArrayBuffer.isView(value)) found.add(value.buffer as ArrayBuffer);
  else if (typeof value === "object" && value !== null) {
    for (const part of Object.values(value)) buffersOf(part, found);
  }
  return found;
}

export function bytesOf(value: unknown): number {
  return [...buffersOf(value)].reduce((sum, buffer) => sum + buffer.byteLength, 0);
}
