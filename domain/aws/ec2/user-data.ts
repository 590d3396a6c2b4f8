import type { Field } from "../../../core/values/field";

/** Whether the text holds a character that no base64 has. Line breaks and the URL-safe alphabet pass. */
export function isPlainText(text: string): boolean {
  return /[^\w\s+/=-]/.test(text);
}

/** The bytes of a launch template's user data. Undefined when it is unknown, or is not base64. */
export function decodeUserData(userData: Field): Buffer | undefined {
  const text = userData.or("").string();
  return text === undefined || isPlainText(text) ? undefined : Buffer.from(text, "base64");
}
