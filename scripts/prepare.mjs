// npm's `prepare`: builds the package after `npm install`, before `npm pack`, and in an install from a git URL.
import { execSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";

const { npm_config_global: isGlobal, npm_config_global_prefix: prefix, _PACOTE_NO_PREPARE_: isFirstCall } = process.env;

function npm(command) {
  execSync(`npm ${command} --global=false --ignore-scripts --no-audit --no-fund`, { stdio: ["ignore", 2, 2] });
}

/**
 * `npm install -g <git URL>` prepares its temporary clone with an inner `npm install` that inherits --global. That
 * installs no build tools, and puts a link to the clone in place of the package's global folder, dependencies and all;
 * the clone is then deleted. npm calls this script twice, and the second call mends both faults.
 */
async function buildForGlobalGitInstall() {
  const installed = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules", "diffnet");
  const isLinked = existsSync(installed) && realpathSync(installed) === realpathSync(".");
  if (isLinked) {
    unlinkSync(installed);
    mkdirSync(installed);
  }
  npm("ci --include=dev");
  await import("./build.mjs");
  if (isLinked) {
    npm("prune --omit=dev");
    cpSync("node_modules", join(installed, "node_modules"), { recursive: true, verbatimSymlinks: true });
  }
}

if (isGlobal !== "true" || !basename(process.cwd()).startsWith("git-clone")) await import("./build.mjs");
else if (!isFirstCall) await buildForGlobalGitInstall();
