// Bundles each entry into one CommonJS file: a preview then loads one file rather than hundreds.
import { type BuildOptions, buildSync } from "esbuild";
import { readFileSync, writeFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";
import { transpileDeclaration } from "typescript";

/** Every run of the command needs these. */
const BUNDLED_IN_COMMAND = ["commander", "picocolors"];
const COMMON: BuildOptions = { bundle: true, platform: "node", target: "node20", logLevel: "warning" };

/** Writes `dist/NAME.js` as a launcher of `dist/BUNDLE.js`, with the code cache that scripts/launcher.ts describes. */
function buildPrecompiled(name: string, bundle: string, options: BuildOptions): void {
  const outfile = `dist/${bundle}.js`;
  const wrapper = { banner: { js: "(function (require, __dirname) {" }, footer: { js: "})" } };
  buildSync({ ...COMMON, ...wrapper, ...options, outfile, minifyWhitespace: true });
  // V8 caches only the functions that it has compiled, and accepts a cache only under the flags that wrote it.
  setFlagsFromString("--no-lazy");
  const script = new Script(readFileSync(outfile, "utf8"));
  setFlagsFromString("--lazy");
  writeFileSync(`dist/${bundle}.cache`, script.createCachedData());
  const define = { BUNDLE: JSON.stringify(bundle) };
  buildSync({ ...COMMON, entryPoints: ["scripts/launcher.ts"], outfile: `dist/${name}.js`, define });
}

const { dependencies } = JSON.parse(readFileSync("package.json", "utf8")) as { dependencies: object };
const external = Object.keys(dependencies).filter((name) => !BUNDLED_IN_COMMAND.includes(name));
const licences = BUNDLED_IN_COMMAND.map((name) => `${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, "utf8")}`);

buildPrecompiled("index", "pack", { entryPoints: ["index.ts"], packages: "external" });
buildPrecompiled("cli", "command", { entryPoints: ["cli/main.ts"], external });
writeFileSync("dist/command.licenses.txt", licences.join("\n\n"));
buildSync({ ...COMMON, entryPoints: ["api.ts"], outdir: "dist", packages: "external" });
writeFileSync("dist/api.d.ts", transpileDeclaration(readFileSync("api.ts", "utf8"), {}).outputText);
