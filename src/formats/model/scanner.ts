import { sentences } from '../../text/locale.js';
import { msg, str } from '../../text/messages.js';
import type { Job } from '../../util/batches.js';

const [LF, CR, SPACE, HASH, PLUS, COMMA, MINUS, DOT, SLASH, ZERO, BACKSLASH, LOWER_E] = [
  10, 13, 32, 35, 43, 44, 45, 46, 47, 48, 92, 101,
];
/** Or'd into a letter, this makes it lower case. */
export const LOWER_CASE = 32;

const BYTES_PER_BATCH = 2 ** 17;
const POWERS_OF_TEN = /* @__PURE__ */ Float64Array.from({ length: 309 }, (_, n) =>
  Number(`1e${n}`),
);

const ONE = /* @__PURE__ */ new Float64Array(1);

const isBreak = (byte: number) =>
  byte <= SPACE || byte > 127 || byte === HASH || byte === BACKSLASH;

/** Reads lines of words and numbers straight from bytes, which is many times faster than strings. */
export class Scanner {
  at = 0;
  readonly bytes: Uint8Array;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  /** The byte at the cursor. The file ends as a line does. */
  peek(offset = 0): number {
    return this.at + offset < this.bytes.length ? this.bytes[this.at + offset] : LF;
  }

  /** Moves to the next word, over continued lines too. False at the end of a line or a comment. */
  nextInLine(): boolean {
    const { bytes } = this;
    for (; this.at < bytes.length; this.at++) {
      const byte = bytes[this.at];
      if (byte === LF || byte === CR || byte === HASH) return false;
      // Beyond ASCII, what stands between words is a byte-order mark or a no-break space.
      if (byte <= SPACE || byte > 127) continue;
      if (byte !== BACKSLASH || !this.skipContinuation()) return true;
    }
    return false;
  }

  private skipContinuation(): boolean {
    let offset = 1;
    while (this.peek(offset) === SPACE || this.peek(offset) === 9) offset++;
    if (this.peek(offset) !== LF && this.peek(offset) !== CR) return false;
    this.at += this.peek(offset) === CR && this.peek(offset + 1) === LF ? offset + 1 : offset;
    return true;
  }

  /** Moves to the end of the line. */
  skipLine(): void {
    const { bytes } = this;
    let { at } = this;
    while (at < bytes.length && bytes[at] !== LF && bytes[at] !== CR) at++;
    this.at = at;
  }

  skipWord(): void {
    const { bytes } = this;
    let { at } = this;
    while (at < bytes.length && bytes[at] > SPACE) at++;
    this.at = at;
  }

  /** Whether the cursor is at the end of a word or number. */
  atBreak(offset = 0): boolean {
    return isBreak(this.peek(offset));
  }

  /** What is left of the line. */
  restOfLine(): string {
    const start = this.at;
    this.skipLine();
    return new TextDecoder().decode(this.bytes.subarray(start, this.at)).trim();
  }

  /** What is left of the line, without a comment. A name such as `Material #25` has none. */
  name(): string {
    return this.restOfLine()
      .replace(/(^|\s)#(?!\d).*/, '')
      .trimEnd();
  }

  /** The word at the cursor, in lower case. */
  keyword(): string {
    const start = this.at;
    this.skipWord();
    return String.fromCharCode(
      ...this.bytes.subarray(start, Math.min(this.at, start + 16)),
    ).toLowerCase();
  }

  /** A whole number with an optional sign. 0 if there is none. */
  integer(): number {
    this.integers(ONE);
    return ONE[0];
  }

  /**
   * Up to `into.length` of those with slashes between them, and 0 for the rest. Returns whether a
   * word ends there.
   */
  integers(into: Float64Array): boolean {
    const { bytes } = this;
    const { length } = bytes;
    let { at } = this;
    let byte = SLASH;
    for (let field = 0; field < into.length; field++) {
      let value = 0;
      if (byte === SLASH) {
        if (field) at++;
        const sign = (byte = at < length ? bytes[at] : LF);
        if (sign === MINUS || sign === PLUS) byte = ++at < length ? bytes[at] : LF;
        for (; (byte - ZERO) >>> 0 < 10; byte = ++at < length ? bytes[at] : LF)
          value = value * 10 + (byte - ZERO);
        if (sign === MINUS) value = 0 - value;
      }
      into[field] = value;
    }
    this.at = at;
    return isBreak(byte);
  }

  /** The next number in the line. */
  number(): number {
    const value = this.numberOrNaN();
    return Number.isFinite(value)
      ? value
      : this.fail((line) => msg(str`A number is missing or not valid in line ${line}.`));
  }

  /** Some exporters follow their locale and write a decimal comma. */
  numberOrNaN(): number {
    if (!this.nextInLine()) return NaN;
    const { bytes } = this;
    const sign = bytes[this.at];
    const start = sign === MINUS || sign === PLUS ? this.at + 1 : this.at;
    let at = start;
    let point = -1;
    let value = 0;
    for (; at < bytes.length; at++) {
      const byte = bytes[at];
      if ((byte - ZERO) >>> 0 < 10) value = value * 10 + (byte - ZERO);
      else if (point < 0 && (byte === DOT || byte === COMMA)) point = at;
      else break;
    }
    let complete = at - start > (point < 0 ? 0 : 1);
    let exponent = point < 0 ? 0 : point + 1 - at;
    this.at = at;
    if ((this.peek() | LOWER_CASE) === LOWER_E) {
      this.at++;
      exponent += this.integer();
      complete &&= (bytes[this.at - 1] - ZERO) >>> 0 < 10;
    }
    const power = POWERS_OF_TEN[Math.min(Math.abs(exponent), 308)];
    value = exponent < 0 ? value / power : value * power;
    // Old C libraries on Windows write 1.#INF and 1.#QNAN.
    if (!complete || !this.atBreak() || (at === point + 1 && this.peek() === HASH)) return NaN;
    return sign === MINUS ? -value : value;
  }

  /** Throws an Error that quotes the current line. */
  fail(problem: (line: number) => string): never {
    const { bytes } = this;
    const lineEnd = bytes.subarray(0, 4096).includes(LF) ? LF : CR;
    let [line, start] = [1, 0];
    for (let i = bytes.indexOf(lineEnd); i >= 0 && i < this.at; i = bytes.indexOf(lineEnd, i + 1)) {
      line++;
      start = i + 1;
    }
    this.at = start;
    const text = this.restOfLine().slice(0, 80);
    const hint = this.at >= bytes.length && msg('The file ends there, so it may be cut short.');
    throw new Error(sentences(problem(line), msg(str`The line reads "${text}".`), hint));
  }

  /** Calls `read` at each word that it has not yet passed, to the end of the file. */
  *scan(read: () => void): Job<void> {
    const readUntil = (end: number) => {
      while (this.at < end) {
        if (this.nextInLine()) read();
        else if (this.peek() === HASH) this.skipLine();
        else this.at++;
      }
    };
    while (this.at < this.bytes.length) {
      readUntil(Math.min(this.at + BYTES_PER_BATCH, this.bytes.length));
      yield;
    }
  }
}
