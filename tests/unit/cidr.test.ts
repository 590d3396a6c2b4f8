import { cidrContains, cidrsOverlap, parseCidr } from "../../core/values/cidr";

test.each([
  ["10.0.0.0/16", { family: "ipv4", prefixLength: 16, first: 0x0a000000n, last: 0x0a00ffffn, hasHostBits: false }],
  ["10.0.1.7/24", { first: 0x0a000100n, hasHostBits: true }],
  ["010.0.0.0/8", { first: 0x0a000000n }],
  ["0.0.0.0/0", { first: 0n, last: 0xffffffffn }],
  ["203.0.113.5/32", { hasHostBits: false }],
  ["::/0", { family: "ipv6", last: 2n ** 128n - 1n }],
  ["2001:DB8::1/128", { family: "ipv6", hasHostBits: false }],
])("reads %s", (text, expected) => {
  expect(parseCidr(text)).toMatchObject(expected);
});

test.each([undefined, "", "10.0.0.0", "10.100.0/16", "10.0.0.0/33", "256.0.0.0/8", " 10.0.0.0/8", "::/129", ":::/8"])(
  "refuses %j",
  (text) => {
    expect(parseCidr(text)).toBeUndefined();
  },
);

test.each([
  ["10.0.0.0/16", "10.0.0.0/16", true, true],
  ["10.0.0.0/16", "10.0.255.0/24", true, true],
  ["10.0.0.0/24", "10.0.0.0/16", false, true],
  ["10.0.0.0/24", "10.0.1.0/24", false, false],
  ["::/0", "10.0.0.0/8", false, false],
])("compares %s with %s", (outer, inner, contains, overlaps) => {
  const [a, b] = [outer, inner].map(parseCidr);
  expect([cidrContains(a, b), cidrsOverlap(a, b)]).toEqual([contains, overlaps]);
});
