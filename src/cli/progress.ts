import { duration } from "../wording.js";

const BAR_CELLS = 24;
const REDRAW_MILLISECONDS = 100;
const CLEAR_LINE = "\r\x1b[K";

interface BarState {
  label: string;
  fraction: number;
  secondsLeft: number | null;
}

/** One line on standard error, redrawn in place; nothing at all unless that is a terminal. */
export function progressBar(): { update(state: BarState): void; stop(): void } {
  const { stderr } = process;
  let drawn: number | undefined;
  return {
    update(state) {
      const now = performance.now();
      if (!stderr.isTTY || (drawn !== undefined && now - drawn < REDRAW_MILLISECONDS)) return;
      drawn = now;
      stderr.write(CLEAR_LINE + barLine(state).slice(0, (stderr.columns || 80) - 1));
    },
    stop() {
      if (drawn !== undefined) stderr.write(CLEAR_LINE);
      drawn = undefined;
    },
  };
}

export function barLine({ label, fraction, secondsLeft }: BarState): string {
  const bar = "█".repeat(Math.floor(fraction * BAR_CELLS)).padEnd(BAR_CELLS, "░");
  const left = secondsLeft === null ? "" : `, about ${duration(secondsLeft)} left`;
  return `${bar} ${String(Math.floor(100 * fraction)).padStart(3)}%  ${label}${left}`;
}
