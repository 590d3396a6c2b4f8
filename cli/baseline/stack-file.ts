import { existsSync, readFileSync, rmSync } from "node:fs";
import { basename } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { WAIVERS_KEY } from "../../core/session/settings";
import { followLinks, withScratchFile, writeWhole } from "../files";
import { configFlags, type PulumiArguments } from "../pulumi/arguments";
import { lastJson } from "../pulumi/preview-run";
import { askPulumi } from "../pulumi/process";
import { type Fields, isFields, readText } from "../readers/text";
import { inFile, Refusal } from "../refusal";
import { appendToJson, appendToYaml, waiversIn, waiversKeyIn } from "./append-waivers";

/** Pulumi passes all config in one environment variable, which Linux caps at 128 KiB. The rest is left to grow into. */
const ROOM_KIB = 120;
const ELSEWHERE = "is not where Pulumi reads this stack's config: name that file with -- --config-file";
const BYTE_ORDER_MARK = "\ufeff";

/** A stack's config file, with new waivers that are not yet written. */
export class StackFileEdit {
  private readonly before: Buffer | undefined;
  private readonly after: string;

  /** @param config As Pulumi reads it now. */
  constructor(
    private readonly file: string,
    private readonly config: Fields,
    private readonly waivers: readonly object[],
  ) {
    this.before = this.read();
    const text = this.before ? inFile(file, () => readText(file)) : "";
    refuseIfTooLarge(config, waivers, text);
    const edited = inFile(file, () => (file.endsWith(".json") ? appendToJson : appendToYaml)(text, config, waivers));
    const mark = String(this.before).startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "";
    this.after = mark + edited.replace(/\r?\n/g, text.includes("\r\n") ? "\r\n" : "\n");
  }

  withCopy<T>(use: (copy: string) => Promise<T>): Promise<T> {
    return withScratchFile(basename(this.file), this.after, use);
  }

  /** Writes the file, and puts it back as it was unless Pulumi then reads the waivers from it. */
  async commit(pulumi: PulumiArguments): Promise<void> {
    const { file, before } = this;
    if (!isDeepStrictEqual(this.read(), before)) throw new Refusal("changed while the command ran", { file });
    writeWhole(file, this.after);
    let isRead = false;
    try {
      isRead = await this.isReadBy(pulumi);
    } finally {
      if (!isRead && before) writeWhole(file, before);
      if (!isRead && !before) rmSync(followLinks(file));
    }
    if (!isRead) throw new Refusal(ELSEWHERE, { file });
  }

  private async isReadBy(pulumi: PulumiArguments): Promise<boolean> {
    const { stdout } = await askPulumi(["config", "get", waiversKeyIn(this.config), "--json", ...configFlags(pulumi)]);
    const answer = lastJson(stdout);
    const list = isFields(answer) && Array.isArray(answer.objectValue) ? answer.objectValue : [];
    return isDeepStrictEqual(list.slice(-this.waivers.length), this.waivers);
  }

  private read(): Buffer | undefined {
    return existsSync(this.file) ? inFile(this.file, () => readFileSync(this.file)) : undefined;
  }
}

function refuseIfTooLarge(config: Fields, waivers: readonly object[], text: string): void {
  // Go writes each of these as a six-letter escape.
  const json = (value: unknown): string => JSON.stringify(value).replace(/[<>&\u2028\u2029]/g, "\\uXXXX");
  const variable = json({ ...config, [waiversKeyIn(config)]: json([...waiversIn(config), ...waivers]) });
  // The preview masks a secret, whose ciphertext is at least as long.
  const secrets = text.match(/\bsecure"?: *\S+/g) ?? [];
  const size = Math.ceil(Buffer.byteLength(variable + secrets.join("")) / 1024);
  if (size > ROOM_KIB) {
    throw new Refusal(
      `with the new ${WAIVERS_KEY} the stack's config would take ${size} KiB, over the limit of ${ROOM_KIB}: past 128, ` +
        "Pulumi can start no preview. Waive the commonest rules in policy config instead, which has no such limit",
    );
  }
}
