import { packedIndex } from "../../linalg/packed.js";
import { dot } from "./vectors.js";

/** A Cholesky factor of a packed matrix that takes in one column at a time, and tells how much of each is new. */
export class GrowingCholesky {
  readonly members: number[] = [];
  private readonly rows: Float64Array[] = [];

  constructor(private readonly matrix: Float64Array) {}

  /** The factor's next row if `column` joined, but ending in the variance that the members leave, not its root. */
  offer(column: number): Float64Array {
    const size = this.members.length;
    const row = new Float64Array(size + 1);
    for (let at = 0; at < size; at++) {
      row[at] = (this.matrix[packedIndex(column, this.members[at])] - dot(row, this.rows[at], at)) / this.rows[at][at];
    }
    row[size] = this.matrix[packedIndex(column, column)] - dot(row, row, size);
    return row;
  }

  accept(column: number, row: Float64Array): void {
    row[row.length - 1] = Math.sqrt(row[row.length - 1]);
    this.members.push(column);
    this.rows.push(row);
  }

  /** The regression on the members of the column whose offered row this is. */
  coefficients(row: Float64Array): Float64Array {
    const solution = row.slice(0, -1);
    for (let at = solution.length - 1; at >= 0; at--) {
      solution[at] /= this.rows[at][at];
      for (let before = 0; before < at; before++) solution[before] -= solution[at] * this.rows[at][before];
    }
    return solution;
  }
}
