// The forms that Kubernetes allows for names, keys and labels (k8s.io/apimachinery, pkg/util/validation).
import type { Syntax } from "../../../core/rules";

const LABEL = /^[a-z0-9]([-a-z0-9]*[a-z0-9])?$/;
const NAME_PART = /^[A-Za-z0-9]([-A-Za-z0-9_.]*[A-Za-z0-9])?$/;

export const dnsLabel: Syntax = {
  name: "a lowercase RFC 1123 label",
  rule: "at most 63 lowercase letters, digits and hyphens, starting and ending with a letter or digit",
  accepts: (text) => text.length <= 63 && LABEL.test(text),
};

export const dns1035Label: Syntax = {
  name: "a DNS-1035 label",
  rule: "at most 63 lowercase letters, digits and hyphens, starting with a letter and ending with a letter or digit",
  accepts: (text) => dnsLabel.accepts(text) && /^[a-z]/.test(text),
};

export const dnsSubdomain: Syntax = {
  name: "a lowercase RFC 1123 subdomain",
  rule: "at most 253 lowercase letters, digits, hyphens and dots, each part starting and ending with a letter or digit",
  accepts: (text) => text.length <= 253 && text.split(".").every((part) => LABEL.test(part)),
};

export const pathSegment: Syntax = {
  name: "a valid path segment",
  rule: 'a name without "/" or "%" that is not "." or ".."',
  accepts: (text) => text !== "." && text !== ".." && !/[/%]/.test(text),
};

export const qualifiedName: Syntax = {
  name: "a qualified name",
  rule: 'at most 63 letters, digits, "-", "_" and ".", starting and ending with a letter or digit, after an optional DNS prefix and "/"',
  accepts: (text) => {
    const slash = text.indexOf("/");
    const name = text.slice(slash + 1);
    return name.length <= 63 && NAME_PART.test(name) && (slash < 0 || dnsSubdomain.accepts(text.slice(0, slash)));
  },
};

export const labelValue: Syntax = {
  name: "a valid label value",
  rule: 'at most 63 letters, digits, "-", "_" and ".", starting and ending with a letter or digit',
  accepts: (text) => text === "" || (text.length <= 63 && NAME_PART.test(text)),
};

export const portName: Syntax = {
  name: "a valid port name",
  rule: "at most 15 lowercase letters, digits and single hyphens, with at least one letter and no hyphen at either end",
  accepts: (text) => text.length <= 15 && LABEL.test(text) && /[a-z]/.test(text) && !text.includes("--"),
};

export const configKey: Syntax = {
  name: "a valid config key",
  rule: 'at most 253 letters, digits, "-", "_" and ".", not starting with ".."',
  accepts: (text) => text.length <= 253 && /^[-._a-zA-Z0-9]+$/.test(text) && text !== "." && !text.startsWith(".."),
};

/** The form of a name's start, such as a `generateName`. The server masks a final hyphen and the character before it. */
export function asPrefix(syntax: Syntax): Syntax {
  return { ...syntax, accepts: (text) => syntax.accepts(text.replace(/.-$/s, "a")) };
}

export const csiDriverName: Syntax = {
  name: "a valid driver name",
  rule: "a domain name of at most 63 characters, such as efs.csi.aws.com",
  accepts: (text) => text.length <= 63 && dnsSubdomain.accepts(text.toLowerCase()),
};
