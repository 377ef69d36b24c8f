const LOCALE = 'en-GB';

/** Such as `1,000`. */
export const formatCount = (count: number): string => count.toLocaleString(LOCALE);

/** Such as `a, b and c`. */
export const allOf = (items: readonly string[]): string =>
  new Intl.ListFormat(LOCALE).format(items);

/** Such as `a, b or c`. */
export const anyOf = (items: readonly string[]): string =>
  new Intl.ListFormat(LOCALE, { type: 'disjunction' }).format(items);

/** Whole sentences in a row. Any that is absent is left out. */
export const sentences = (...all: (string | false | undefined)[]): string =>
  all.filter(Boolean).join(' ');

/** The same for clauses, each of which stands by itself. */
export const clauses = (...all: (string | false | undefined)[]): string =>
  all.filter(Boolean).join('; ');
