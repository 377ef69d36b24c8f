/** Whether two lists hold the very same things. */
export const areSame = (a: readonly unknown[], b: readonly unknown[]): boolean =>
  a.length === b.length && a.every((item, i) => item === b[i]);

/** `make`, which runs again only when its arguments differ from the last time's. */
export function memo<Args extends unknown[], T>(make: (...args: Args) => T): (...args: Args) => T {
  let last: { args: Args; value: T } | undefined;
  return (...args) => {
    if (!last || !areSame(args, last.args)) last = { args, value: make(...args) };
    return last.value;
  };
}
