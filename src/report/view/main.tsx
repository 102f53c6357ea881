// The script inside a report file.
import { render } from "preact";
import { unpackContent } from "../content/packing.js";
import { Report } from "./report.js";

const content = unpackContent(document.getElementById("content")?.textContent ?? "");
const root = document.createElement("div");
render(<Report content={content} />, root);
document.querySelector(".still")?.replaceWith(root);
