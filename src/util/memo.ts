/** `make`, which runs again only when its arguments differ from the last time's. */
export function memo<Args extends unknown[], T>(make: (...args: Args) => T): (...args: Args) => T {
  let last: { args: Args; value: T } | undefined;
  return (...args) => {
    if (!last || args.some((arg, i) => arg !== last!.args[i]))
      last = { args, value: make(...args) };
    return last.value;
  };
}
