import type { Rgba } from '../../frame/state.js';
import { clamp } from '../../geometry/vector.js';

/** Numbers and our defaults, which are the same anywhere on any page. */
const CONSTANT_COLOR = /^(#\w+|(rgb|hsl)a?\([^a-z]*\)|red|blue|transparent)$/;
const MAX_CONSTANTS = 256;

/** Reading a swatch makes the browser lay out the page, which a long page cannot afford. */
const constants = new Map<string, Rgba | undefined>();

/**
 * Resolves CSS colours where a figure stands, with one hidden swatch for each. A swatch has a
 * brief transition, so a change of theme announces itself and nothing has to poll.
 */
export class ColorReader {
  readonly element = document.createElement('div');
  #swatches = new Map<string, { readonly swatch: HTMLElement; readonly computed: string }>();

  constructor(onThemeChange: () => void) {
    this.element.className = 'swatches';
    for (const phase of ['run', 'start', 'end', 'cancel']) {
      this.element.addEventListener(`transition${phase}`, (event) => {
        event.stopPropagation();
        if (this.changed) onThemeChange();
      });
    }
  }

  /** Whether any colour now resolves to something else. */
  get changed(): boolean {
    return [...this.#swatches.values()].some(
      ({ swatch, computed }) => getComputedStyle(swatch).backgroundColor !== computed,
    );
  }

  /** Runs `parse` with a resolver, then drops the swatches that it did not ask for. */
  reading<T>(parse: (resolve: (text: string) => Rgba | undefined) => T): T {
    const previous = this.#swatches;
    const current = (this.#swatches = new Map());
    try {
      return parse((text) => {
        if (constants.has(text)) return constants.get(text);
        if (!CSS.supports('color', `color-mix(in srgb,${text},red)`)) return undefined;
        const swatch = (current.get(text) ?? previous.get(text))?.swatch ?? this.#addSwatch(text);
        const computed = getComputedStyle(swatch).backgroundColor;
        current.set(text, { swatch, computed });
        if (!computed) return atRoot(swatch);
        const color = parseComputed(computed);
        if (constants.size === MAX_CONSTANTS) constants.clear();
        if (CONSTANT_COLOR.test(text)) constants.set(text, color);
        return color;
      });
    } finally {
      previous.forEach(({ swatch }, text) => current.has(text) || swatch.remove());
    }
  }

  #addSwatch(text: string): HTMLElement {
    const swatch = this.element.appendChild(document.createElement('i'));
    // This form computes to sRGB from any colour space, and keeps colour under zero alpha.
    swatch.style.backgroundColor =
      swatch.style.borderColor = `color(from ${text} srgb r g b/alpha)`;
    return swatch;
  }
}

/** A detached figure has no styles, so it borrows the page's until it is attached. */
function atRoot(swatch: HTMLElement): Rgba {
  const copy = document.documentElement.appendChild(swatch.cloneNode() as HTMLElement);
  const color = parseComputed(getComputedStyle(copy).backgroundColor);
  copy.remove();
  return color ?? [0, 0, 0, 1];
}

function parseComputed(computed: string): Rgba | undefined {
  // An undefined var() leaves the initial value, which is not in this form.
  const channels = /^color\(srgb (.*)\)/.exec(computed)?.[1].split(/[ /]+/);
  const channel = (i: number) => clamp(Number(channels![i] ?? 1) || 0, 0, 1);
  return channels && [channel(0), channel(1), channel(2), channel(3)];
}
