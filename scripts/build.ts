// Bundles each entry into one CommonJS file: a preview then loads one file rather than hundreds.
import { type BuildOptions, buildSync } from "esbuild";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";
import { transpileDeclaration } from "typescript";

/** Every run of the command needs these, and one file loads faster than their many. */
const BUNDLED_IN_COMMAND = ["commander", "picocolors", "whatwg-encoding"];
const COMMON: BuildOptions = { bundle: true, platform: "node", target: "node20", logLevel: "warning" };

/**
 * Writes `dist/NAME.js` as a launcher of `dist/BUNDLE.js`, with the code cache that scripts/launcher.ts describes.
 * Returns the files that went into the bundle.
 */
function buildPrecompiled(name: string, bundle: string, options: BuildOptions): string[] {
  const outfile = `dist/${bundle}.js`;
  const wrapper = { banner: { js: "(function (require, __dirname) {" }, footer: { js: "})" } };
  const { metafile } = buildSync({
    ...COMMON,
    ...wrapper,
    ...options,
    outfile,
    minifyWhitespace: true,
    metafile: true,
  });
  // V8 caches only the functions that it has compiled, and accepts a cache only under the flags that wrote it.
  setFlagsFromString("--no-lazy");
  const script = new Script(readFileSync(outfile, "utf8"));
  setFlagsFromString("--lazy");
  writeFileSync(`dist/${bundle}.cache`, script.createCachedData());
  const define = { BUNDLE: JSON.stringify(bundle) };
  buildSync({ ...COMMON, entryPoints: ["scripts/launcher.ts"], outfile: `dist/${name}.js`, define });
  return Object.keys(metafile.inputs);
}

/** The licence of each package that these files come from. */
function licencesOf(files: readonly string[]): string {
  const folders = new Set(files.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []));
  const licences = [...folders].map((folder) => {
    const file = readdirSync(folder).find((name) => name.startsWith("LICENSE"));
    return `${folder.replace(/.*node_modules\//, "")}\n\n${readFileSync(`${folder}/${file}`, "utf8")}`;
  });
  return licences.join("\n\n");
}

const { dependencies } = JSON.parse(readFileSync("package.json", "utf8")) as { dependencies: object };
const external = Object.keys(dependencies).filter((name) => !BUNDLED_IN_COMMAND.includes(name));

buildPrecompiled("index", "pack", { entryPoints: ["index.ts"], packages: "external" });
const bundled = buildPrecompiled("cli", "command", { entryPoints: ["cli/main.ts"], external });
writeFileSync("dist/command.licenses.txt", licencesOf(bundled));
buildSync({ ...COMMON, entryPoints: ["api.ts"], outdir: "dist", packages: "external" });
writeFileSync("dist/api.d.ts", transpileDeclaration(readFileSync("api.ts", "utf8"), {}).outputText);
