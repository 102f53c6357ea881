import type { TargetedMouseEvent } from "preact";
import { useContext, useMemo, useState } from "preact/hooks";
import type { Drawing, Target } from "../drawing/drawing.js";
import { Sheet } from "../drawing/sheet.js";
import { svgText } from "../drawing/svg-text.js";
import type { Figure } from "../figures/figure.js";
import { fileStem } from "../figures/file-name.js";
import { Choose } from "./choice.js";
import { DataTable } from "./data-table.js";
import { download, pngBlob, svgBlob } from "./download.js";

/** Figures up to this width are printed two abreast. */
const SMALL = 640;

function targetUnder(event: TargetedMouseEvent<HTMLElement>, drawing: Drawing): Target | undefined {
  const toScreen = event.currentTarget.querySelector<SVGGElement>(".drawing")?.getScreenCTM();
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toScreen?.inverse());
  return drawing.targetAt?.([x, y]);
}

/** A picture that names what the pointer is on, and chooses it on a click. */
function Picture({ figure, drawing }: { figure: Figure; drawing: Drawing }) {
  const choose = useContext(Choose);
  const [tip, setTip] = useState<{ text: string; x: number; y: number }>();
  const sheet = useMemo(() => <Sheet {...figure} drawing={drawing} />, [figure, drawing]);
  const pointer = {
    onMouseMove(event: TargetedMouseEvent<HTMLElement>) {
      const target = targetUnder(event, drawing);
      setTip(target && { text: target.text, x: event.clientX, y: event.clientY });
    },
    onMouseLeave: () => setTip(undefined),
    onClick(event: TargetedMouseEvent<HTMLElement>) {
      const target = targetUnder(event, drawing);
      if (target) choose(target);
    },
  };
  return (
    <div class={tip ? "picture pointing" : "picture"} {...pointer}>
      {sheet}
      {tip && (
        <div class="tip" style={{ left: `${tip.x}px`, top: `${tip.y}px` }}>
          {tip.text}
        </div>
      )}
    </div>
  );
}

export function FigureDownloads({ figure }: { figure: Figure }) {
  const svg = () => svgText(figure.draw(document), figure);
  const name = fileStem(figure);
  return (
    <>
      <button type="button" class="link" onClick={() => download(`${name}.svg`, svgBlob(svg()))}>
        SVG
      </button>
      <button type="button" class="link" onClick={async () => download(`${name}.png`, await pngBlob(svg()))}>
        PNG
      </button>
    </>
  );
}

function Card({ figure }: { figure: Figure }) {
  const [showsTable, setShowsTable] = useState(false);
  const table = useMemo(() => showsTable && figure.table(), [figure, showsTable]);
  const drawing = useMemo(() => figure.draw(globalThis.document), [figure]);
  const { width } = drawing;
  return (
    <figure
      class={table ? "with-table" : width <= SMALL ? "small" : undefined}
      style={`--width: ${width + 24}px`}
      data-figure={figure.kind}
    >
      <Picture figure={figure} drawing={drawing} />
      <div class="tools figure-tools">
        <button type="button" class="link" aria-expanded={showsTable} onClick={() => setShowsTable(!showsTable)}>
          {showsTable ? "Hide table" : "Table"}
        </button>
        <FigureDownloads figure={figure} />
      </div>
      {table && <DataTable table={table} name={fileStem(figure)} />}
    </figure>
  );
}

/** Figures side by side where they fit. One that the fit does not have is passed as undefined. */
export function Figures({ figures }: { figures: (Figure | undefined)[] }) {
  return (
    <div class="figures">
      {figures.map((figure) => figure && <Card key={JSON.stringify([figure.kind, figure.about])} figure={figure} />)}
    </div>
  );
}
