import * as z from "zod";
import { dataOptions } from "./data/options.js";
import { summaryOptions } from "./posterior/options.js";
import { runOptions } from "./run/options.js";
import { samplingOptions } from "./sampling/options.js";

/** The one schema of `fit`, for the library, the command and the app. */
export const fitOptions = z.object({
  ...dataOptions.shape,
  ...samplingOptions.shape,
  ...runOptions.shape,
  ...summaryOptions.shape,
});
