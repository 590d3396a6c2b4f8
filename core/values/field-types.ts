// Derives a field's type from a provider SDK's `Args` type, so that a misspelt name does not compile.

type Deferred = PromiseLike<unknown> | { apply: (...args: never[]) => unknown };

/** A `pulumi.Input<T>` as a policy receives it. */
type Plain<T> = unknown extends T ? unknown : Exclude<T, Deferred | null | undefined>;

export type Key<T> = unknown extends T
  ? string
  : T extends readonly unknown[]
    ? never
    : T extends object
      ? keyof T & string
      : never;

export type Child<T, K> = unknown extends T
  ? unknown
  : T extends object
    ? K extends keyof T
      ? Plain<T[K]>
      : never
    : never;

export type Item<T> = unknown extends T ? unknown : T extends readonly (infer Element)[] ? Plain<Element> : never;
