// IP addresses and ranges as Kubernetes reads them in its older fields. Newer releases refuse leading zeros and
// ranges with host bits, but only in new values, so both count as valid here.
import { isIP } from "node:net";
import type { Report, Syntax } from "../../../core/rules";
import { type Cidr, isWithin, parseCidr } from "../../../core/values/cidr";
import type { Field } from "../../../core/values/field";
import { expectWellFormed } from "../expect";
import { refused } from "../refusal";

const SPECIAL_RANGES = Object.entries({
  unspecified: ["0.0.0.0/32", "::/128"],
  "in the loopback range": ["127.0.0.0/8", "::1/128"],
  "in the link-local range": ["169.254.0.0/16", "fe80::/10"],
  "in the link-local multicast range": ["224.0.0.0/24", "ff02::/16"],
});

function withoutLeadingZeros(text: string): string {
  return text.replace(/(^|[.:/])0+(?=[\da-f])/gi, "$1");
}

/** Undefined unless the text is an IP address. An IPv4 address in IPv6 form counts as IPv4. */
export function ipFamilyOf(text: string | undefined): "IPv4" | "IPv6" | undefined {
  const address = withoutLeadingZeros(text ?? "");
  // Node takes milliseconds to compile its IPv6 pattern, which most text need not meet.
  if (!/^[\da-f.:]+$/i.test(address) || isIP(address) === 0) return undefined;
  return isIP(address) === 4 || /^::ffff:[\d.]{7,}$/i.test(address) ? "IPv4" : "IPv6";
}

export function parseRange(text: string | undefined): Cidr | undefined {
  return text === undefined ? undefined : parseCidr(withoutLeadingZeros(text));
}

export const ipAddress: Syntax = {
  name: "a valid IP address",
  rule: "an address such as 10.9.8.7 or 2001:db8::ffff, with no prefix length or port",
  accepts: (text) => ipFamilyOf(text) !== undefined,
};

export const ipRange: Syntax = {
  name: "a valid CIDR value",
  rule: "a range such as 10.9.8.0/24 or 2001:db8::/64, and /32 after a single IPv4 address",
  accepts: (text) => {
    const [, address, length] = /^([^/]+)\/(\d+)$/.exec(text) ?? [];
    return ipFamilyOf(address) !== undefined && Number(length) <= (text.includes(":") ? 128 : 32);
  },
};

/** An address that traffic is sent to: an endpoint, or an external IP of a Service. */
export function expectRoutableIp(field: Field, report: Report): void {
  expectWellFormed(field, report, ipAddress);
  const text = field.string() ?? "";
  const address = ipAddress.accepts(text) && parseRange(`${text}/${text.includes(":") ? 128 : 32}`);
  const special = address && SPECIAL_RANGES.find(([, ranges]) => isWithin(address, ranges))?.[0];
  if (!special) return;
  report({
    at: field,
    problem: `is ${special === "unspecified" ? "the unspecified address, all zeros" : special}.`,
    consequence: refused(`may not be ${special}`),
    fix: "use an address that other hosts can reach.",
  });
}
