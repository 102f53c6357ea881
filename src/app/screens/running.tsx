import type { Progress } from "../../run/progress.js";
import { counted, duration } from "../../wording.js";

function describe(progress: Progress | undefined): string {
  if (!progress) return "Preparing…";
  const { phase, sweeps, secondsLeft } = progress;
  const done = `${phase === "warm-up" ? "Warming up" : "Sampling"}: ${counted(sweeps, "sweep")}`;
  return secondsLeft === null ? done : `${done}, about ${duration(secondsLeft)} left`;
}

interface Props {
  progress: Progress | undefined;
  onStop: () => void;
  onCancel: () => void;
}

export function Running({ progress, onStop, onCancel }: Props) {
  return (
    <main class="narrow">
      <h1>Estimating the networks</h1>
      <progress aria-label="Progress" value={progress?.fraction ?? 0} />
      <p>{describe(progress)}</p>
      <div class="actions">
        <button type="button" onClick={onCancel}>
          Cancel
        </button>
        <button type="button" disabled={progress?.phase !== "sampling"} onClick={onStop}>
          Stop and show the draws so far
        </button>
      </div>
      <p class="aside">
        Unless you set a number of draws, the run goes on until it has converged, so its end may move.
      </p>
    </main>
  );
}
