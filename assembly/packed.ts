// Row j of a packed lower triangle runs along row j up to the diagonal, and then down column j.

export function readRow(packed: usize, j: i32, p: i32, row: usize): void {
  let at = packed + 4 * <usize>(j * (j + 1));
  for (const end = row + 8 * j; row < end; row += 8, at += 8) store<f64>(row, load<f64>(at));
  for (let i = j; i < p; row += 8, at += 8 * ++i) store<f64>(row, load<f64>(at));
}

export function writeRow(packed: usize, j: i32, p: i32, row: usize): void {
  let at = packed + 4 * <usize>(j * (j + 1));
  for (const end = row + 8 * j; row < end; row += 8, at += 8) store<f64>(at, load<f64>(row));
  for (let i = j; i < p; row += 8, at += 8 * ++i) store<f64>(at, load<f64>(row));
}
