const KINDS = ['space', 'comment', 'number', 'name', 'string', 'symbol'] as const;

export interface Token {
  readonly kind: (typeof KINDS)[number];
  readonly text: string;
  /** Its offset in the program. */
  readonly start: number;
  /** The line that it starts on, from 1. */
  readonly line: number;
}

/** One group for each of `KINDS`. The last takes any character, so every text can be split. */
const TOKEN = new RegExp(
  [
    /[\s\u00ad\u200b-\u200f\u2060]+/,
    /\/\/[^\r\n]*|\/\*[^]*?(?:\*\/|$)/,
    /\.?\d(?:[eE][+-]\d|[\w.])*/,
    /[A-Za-z_$][\w$.]*/,
    /['"`‘’“”][^'"`‘’“”\r\n]*['"`‘’“”]/,
    /<<|[\ud800-\udbff][\udc00-\udfff]|[^]/,
  ]
    .map(({ source }) => `(${source})`)
    .join('|'),
  'g',
);

export const lineBreaksIn = (text: string): number => text.match(/\r\n?|\n/g)?.length ?? 0;

/** Splits a program, losing nothing: the tokens' texts add up to it. */
export function* tokensOf(program: string): Generator<Token, undefined> {
  let line = 1;
  for (const match of program.matchAll(TOKEN)) {
    const [text] = match;
    const kind = KINDS[match.indexOf(text, 1) - 1];
    yield { kind, text, start: match.index, line };
    if (kind === 'space' || kind === 'comment') line += lineBreaksIn(text);
  }
}
