// Bundles the page's script, stylesheet and worker: node bundle.mjs OUT
import { writeFile } from "node:fs/promises";
import { build } from "esbuild";

const outdir = String(process.argv[2]);
const { metafile } = await build({
  entryPoints: {
    page: "src/start.ts",
    fonts: "src/styles/fonts.css",
    worker: "src/engine/worker.ts",
  },
  outdir,
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  loader: { ".ttf": "dataurl" },
  // Pyodide imports these only under Node.
  external: ["node:*", "ws"],
  legalComments: "none",
  logLevel: "error",
  metafile: true,
});
await writeFile(`${outdir}/inputs.json`, JSON.stringify(Object.keys(metafile.inputs)));
