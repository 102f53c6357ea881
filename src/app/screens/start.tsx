import { FileButton } from "./controls.js";

interface Props {
  onFiles: (files: File[]) => void;
  onFit: (file: File) => void;
  onExample: () => void;
}

export function Start({ onFiles, onFit, onExample }: Props) {
  return (
    <main class="narrow">
      <p class="overline">diffnet</p>
      <h1>Which connections between your variables differ between groups?</h1>
      <p>
        Give a table with a row for each sample and a column that names its group. You get each group’s network, the
        connections that differ, and how sure that is.
      </p>
      <div class="drop-zone">
        <strong>Drop a file here</strong>
        <span class="aside">CSV, TSV, Excel, Parquet or ARFF. One file for each group works too.</span>
        <FileButton multiple onFiles={onFiles}>
          Choose files
        </FileButton>
      </div>
      <div class="actions">
        <button type="button" onClick={onExample}>
          Try the wine example
        </button>
        <FileButton onFiles={([file]) => onFit(file)}>Open a saved fit</FileButton>
      </div>
      <p class="aside">Everything is computed in this browser. Your data do not leave your computer.</p>
      <p class="aside">The wine data are by Aeberhard and Forina, UCI Machine Learning Repository, CC BY 4.0.</p>
    </main>
  );
}
