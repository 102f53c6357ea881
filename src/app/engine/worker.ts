import "./no-eval.js";
import { expose } from "comlink";
import { scriptUrl } from "../script-url.js";
import { Engine } from "./engine.js";

/** Filled in by scripts/build-views.mjs. */
declare const SAMPLER_SOURCE: string;

expose(new Engine(scriptUrl(SAMPLER_SOURCE)));
