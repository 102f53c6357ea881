/** Piece by piece, since the matrices of 2,000 variables pass the longest string that JavaScript allows. */
export function* jsonPieces(value: unknown): Generator<string> {
  if (Array.isArray(value) && value.some((part) => typeof part === "object" && part !== null)) {
    for (const [index, part] of value.entries()) {
      yield index === 0 ? "[" : ",";
      yield* jsonPieces(part ?? null);
    }
    yield "]";
  } else if (typeof value === "object" && value !== null && !Array.isArray(value)) {
    yield "{";
    const entries = Object.entries(value).filter(([, part]) => part !== undefined);
    for (const [index, [key, part]] of entries.entries()) {
      yield `${index === 0 ? "" : ","}${JSON.stringify(key)}:`;
      yield* jsonPieces(part);
    }
    yield "}";
  } else {
    yield JSON.stringify(value);
  }
}
