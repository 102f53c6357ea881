import { useContext, useMemo, useState } from "preact/hooks";
import { naturalOrder } from "../../data/tables/text.js";
import type { Pair } from "../../posterior/summary.js";
import { whole } from "../../wording.js";
import { type Cell, type FigureTable, PAIR_COLUMNS } from "../figures/figure.js";
import { decimal, probability, range } from "../format.js";
import { Choose } from "./choice.js";
import { csvBlob, download } from "./download.js";

const PAGE = 15;
const MORE = 200;
/** Paper cannot ask for more, so it gets a longer first page. */
const PRINTED = 200;

interface Column {
  at: number;
  heading: string;
  numeric: boolean;
  text: (row: Cell[]) => string;
}

function numberFormat(heading: string, values: Cell[]): (value: number) => string {
  if (/^(Probability|q-value)/.test(heading)) return probability;
  if (values.every((value) => value === null || Number.isInteger(value))) return whole;
  return (value) => decimal(value, Math.abs(value) < 10 ? 3 : 1);
}

/** The two ends of an interval share a column on the page, though not in the file. */
function columnsOf({ columns, rows }: FigureTable): Column[] {
  return columns.flatMap((heading, at): Column[] => {
    const values = rows.map((row) => row[at]);
    const numeric = values.some((value) => typeof value === "number");
    if (!numeric) return [{ at, heading, numeric, text: (row) => String(row[at] ?? "") }];
    if (heading.endsWith(", upper")) return [];
    const format = numberFormat(heading, values);
    const isInterval = heading.endsWith(", lower");
    const text = (row: Cell[]) => {
      if (row[at] === null) return "";
      return isInterval ? range([row[at], row[at + 1]] as [number, number], format) : format(row[at] as number);
    };
    return [{ at, heading: isInterval ? "Interval" : heading, numeric, text }];
  });
}

/** Empty cells come last in either direction. */
function compare(a: Cell, b: Cell, direction: number): number {
  if (a === null || b === null) return Number(a === null) - Number(b === null);
  return direction * (typeof a === "number" && typeof b === "number" ? a - b : naturalOrder(String(a), String(b)));
}

function matching(rows: Cell[][], search: string): Cell[][] {
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  const has = (row: Cell[], word: string) =>
    row.some((cell) => typeof cell === "string" && cell.toLowerCase().includes(word));
  return rows.filter((row) => words.every((word) => has(row, word)));
}

function Row({ row, columns, pair, printOnly }: { row: Cell[]; columns: Column[]; pair?: Pair; printOnly: boolean }) {
  const choose = useContext(Choose);
  return (
    <tr
      class={`${pair ? "choosable" : ""} ${printOnly ? "print-only" : ""}`}
      onClick={pair && (() => choose({ pair }))}
    >
      {columns.map(({ at, numeric, text }) => (
        <td key={at} class={numeric ? "number" : undefined}>
          {/* The button gives the keyboard a way to the row's click. */}
          {pair && at === 0 ? (
            <button type="button" class="plain">
              {text(row)}
            </button>
          ) : (
            text(row)
          )}
        </td>
      ))}
    </tr>
  );
}

/** A table to sort, search and download. `name` is its file's stem. */
export function DataTable({ table, name }: { table: FigureTable; name: string }) {
  const [search, setSearch] = useState("");
  const [sort, setSort] = useState<{ at: number; direction: number }>();
  const [limit, setLimit] = useState(PAGE);
  const columns = useMemo(() => columnsOf(table), [table]);
  const rows = useMemo(() => {
    const found = matching(table.rows, search);
    return sort ? found.sort((a, b) => compare(a[sort.at], b[sort.at], sort.direction)) : found;
  }, [table, search, sort]);
  const ofPairs = table.columns[0] === PAIR_COLUMNS[0];
  const printed = Math.max(limit, PRINTED);

  function sortBy({ at, numeric }: Column): void {
    setSort({ at, direction: sort?.at === at ? -sort.direction : numeric ? -1 : 1 });
  }

  return (
    <div class="data-table">
      {(ofPairs || table.rows.length > PAGE) && (
        <div class="tools">
          <input
            type="search"
            placeholder="Search"
            aria-label="Search the table"
            value={search}
            onInput={(event) => setSearch(event.currentTarget.value)}
          />
        </div>
      )}
      <div class="scroll">
        <table>
          <thead>
            <tr>
              {columns.map((column) => (
                <th
                  key={column.at}
                  scope="col"
                  class={column.numeric ? "number" : undefined}
                  aria-sort={sort?.at === column.at ? (sort.direction > 0 ? "ascending" : "descending") : undefined}
                >
                  <button type="button" class="plain" onClick={() => sortBy(column)}>
                    {column.heading}
                  </button>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.slice(0, printed).map((row, index) => (
              <Row
                key={row}
                row={row}
                columns={columns}
                pair={ofPairs ? (row.slice(0, 2) as Pair) : undefined}
                printOnly={index >= limit}
              />
            ))}
          </tbody>
        </table>
      </div>
      {rows.length === 0 && search !== "" && <p class="aside">No row matches.</p>}
      <div class="tools">
        {rows.length > limit && (
          <>
            {whole(limit)} of {whole(rows.length)} rows.
            <button type="button" class="link" onClick={() => setLimit(limit + MORE)}>
              Show more
            </button>
          </>
        )}
        <button type="button" class="link" onClick={() => download(`${name}.csv`, csvBlob(table))}>
          Download CSV
        </button>
      </div>
      {rows.length > printed && (
        <p class="aside print-only">
          The first {whole(printed)} of {whole(rows.length)} rows.
        </p>
      )}
    </div>
  );
}
