import { cached } from "../cache";
import { AnyCaseMap, isMap, UNSEEN, type Value } from "./value";

type Reviver = (key: string, value: Value) => Value;

/** Many checks read one document, so each text of a resource is parsed once. Text that is no JSON reads as unknown. */
function parser(revive?: Reviver): (owner: object, text: string) => Value {
  const documentsOf = cached<object, Map<string, Value>>(() => new Map());
  return (owner, text) => {
    const documents = documentsOf(owner);
    if (!documents.has(text)) documents.set(text, parse(text, revive));
    return documents.get(text);
  };
}

function parse(text: string, revive?: Reviver): Value {
  try {
    return JSON.parse(text, revive) as Value;
  } catch {
    return UNSEEN;
  }
}

export const readJson = parser();
export const readJsonInAnyCase = parser((_, value) =>
  isMap(value) ? (Object.setPrototypeOf(value, AnyCaseMap.prototype) as Value) : value,
);
