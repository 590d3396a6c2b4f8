import { ipFamilyOf, ipRange } from "../../domain/kubernetes/syntax/addresses";

test.each([
  ["10.0.0.1", "IPv4"],
  ["010.000.000.001", "IPv4"],
  ["::ffff:10.0.0.1", "IPv4"],
  ["2001:0db8::1", "IPv6"],
  ["::", "IPv6"],
  ["fe80::1%eth0", undefined],
  ["10.0.0", undefined],
  ["10.0.0.256", undefined],
  ["10.0.0.1:80", undefined],
  [" 10.0.0.1", undefined],
  ["", undefined],
])("the family of %j is %s", (text, family) => {
  expect(ipFamilyOf(text)).toBe(family);
});

test.each(["0.0.0.0/0", "10.0.0.1/32", "10.0.0.1/8", "010.0.0.0/08", "::/0", "::1/128"])("%s is a range", (text) => {
  expect(ipRange.accepts(text)).toBe(true);
});

test.each(["10.0.0.0", "10.0.0.0/", "10.0.0.0/33", "::/129", "10.0/8", "10.0.0.0/8/8", "/8"])(
  "%s is no range",
  (text) => {
    expect(ipRange.accepts(text)).toBe(false);
  },
);
