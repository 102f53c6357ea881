// Compiles assembly/ and embeds the module in a source file, so that Node and browsers load it alike.
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import asc from "assemblyscript/asc";

const flags = "assembly/index.ts --outFile kernels.wasm -O3 --enable simd --runtime stub --noAssert --initialMemory 1";
let binary;
const { error, stderr } = await asc.main(
  [...flags.split(" "), "--baseDir", fileURLToPath(new URL("..", import.meta.url))],
  {
    writeFile: (_name, contents) => {
      binary = contents;
    },
  },
);
if (error) throw new Error(`${error.message}\n${stderr}`);

writeFileSync(
  new URL("../src/kernels/binary.ts", import.meta.url),
  `// Generated from assembly/ by scripts/build-kernels.mjs.\nexport const BINARY: string = "${Buffer.from(binary).toString("base64")}";\n`,
);
