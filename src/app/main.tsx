import { wrap } from "comlink";
import { render } from "preact";
import { App } from "./app.js";
import type { Engine } from "./engine/engine.js";
import { scriptUrl } from "./script-url.js";

/** Filled in by scripts/build-views.mjs. */
declare const ENGINE_SOURCE: string;
declare const EXAMPLE_CSV: string;

const engine = wrap<Engine>(new Worker(scriptUrl(ENGINE_SOURCE)));
const example = new File([EXAMPLE_CSV], "wine.csv");
render(<App engine={engine} example={example} />, document.body.appendChild(document.createElement("div")));
