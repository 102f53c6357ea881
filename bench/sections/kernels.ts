import { join } from "node:path";
import asc from "assemblyscript/asc";
import type { Rates } from "../cases/kernel.js";
import { runCase } from "../measure.js";
import { count, printTable } from "../table.js";
import { inWorkshop, ROOT } from "../workshop.js";

export async function kernels(long: boolean): Promise<void> {
  const peakModule = inWorkshop("peak.wasm");
  const flags = "peak.ts -O3 --enable simd --runtime stub".split(" ");
  const { error } = await asc.main([...flags, "--baseDir", join(ROOT, "bench/assembly"), "--outFile", peakModule]);
  if (error) throw error;

  const rows = [30, 100, 300, 1000, 2000].map((variables) => {
    const { peak, update, scan } = runCase<Rates>("kernel", { peakModule, variables, rounds: long ? 25 : 5 });
    return {
      Variables: count(variables),
      "Peak, GFLOP/s": peak / 1e9,
      "Sparse update, GFLOP/s": update / 1e9,
      "Update, % of peak": Math.round((100 * update) / peak),
      "Dense scan, GFLOP/s": scan / 1e9,
      "Scan, % of peak": Math.round((100 * scan) / peak),
    };
  });
  printTable("The kernels beside a register-only WebAssembly SIMD loop, in double precision.", rows);
}
