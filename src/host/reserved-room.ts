import type { ReactiveController } from 'lit';
import { css } from './css.js';
import type { Figure } from './figure.js';
import { adoptStyles } from './lazy-scene.js';

/** CSS pixels. A panel ends in about this much padding, which may as well be cut off. */
const SPARE = 8;

const STYLES = css`
  .show-all {
    display: none;
  }
  @media screen {
    :host(:state(reserved)) .figure {
      grid-area: 1/1;
    }
    :host(:state(reserved)) .figure > * {
      flex: none;
    }
    :host(:state(reserved)) .inspector {
      flex: 1 0 auto;
    }
    :host(:state(reserved):state(unused)) .figure {
      contain: size;
      overflow-y: clip;
    }
    :host(:state(folded)) .figure {
      mask: linear-gradient(#000 calc(100% - 7em), #0000 calc(100% - 2.2em));
    }
    :host(:state(folded)) .show-all {
      display: block;
      position: relative;
      grid-area: 1/1;
      place-self: end center;
      font-size: var(--gl-figure-font-size, 0.875em);
    }
  }
`;

/**
 * Keeps a figure with panels exactly as tall as `gl-figures.css` made it before the script came.
 * Panels that need more are folded until the reader uses the figure. They do not scroll instead,
 * since that would take the wheel from the page.
 */
class ReservedRoom implements ReactiveController {
  readonly #figure: Figure;
  readonly #sizes = new ResizeObserver(() => this.#measure());
  readonly #showAll = document.createElement('button');
  /** False where the stylesheet is missing or the page sets a size. Undefined until laid out. */
  #applies?: boolean;

  constructor(figure: Figure) {
    this.#figure = figure;
    adoptStyles(figure, STYLES);
    figure.states.add('unused');
    // Any focus unfolds the panels, so the button needs no stop of its own.
    Object.assign(this.#showAll, { className: 'show-all', textContent: 'Show all', tabIndex: -1 });
    this.#showAll.part.add('button', 'show-all');
    for (const type of ['mousedown', 'click', 'focusin']) {
      figure.renderRoot.addEventListener(type, () => this.#unfold(), true);
    }
  }

  hostUpdated(): void {
    const figure = this.#figure;
    const box = this.#box;
    const isReserved = this.#applies !== false && box.matches('.tall');
    this.#setState('reserved', isReserved);
    if (!isReserved || !figure.isConnected) return this.#setState('folded', false);
    if (!this.#showAll.parentNode) figure.renderRoot.append(this.#showAll);
    for (const element of [box, ...box.children]) this.#sizes.observe(element);
    // The picture may be drawn before any observer is told.
    if (this.#applies === undefined) this.#measure();
  }

  hostDisconnected(): void {
    this.#sizes.disconnect();
  }

  get #box(): HTMLElement {
    return this.#figure.renderRoot.querySelector('.figure')!;
  }

  #measure(): void {
    const figure = this.#figure;
    const { offsetWidth, offsetHeight, scrollHeight } = this.#box;
    if (!offsetWidth || !figure.states.has('reserved')) return;
    const overflows = scrollHeight > offsetHeight + SPARE;
    this.#applies = figure.states.has('unused') ? this.#isAsReserved() : !overflows;
    this.#setState('folded', this.#applies && overflows);
    if (!this.#applies) this.#sizes.disconnect();
    this.#setState('reserved', this.#applies);
  }

  /** The stylesheet's strut has the picture's height as its padding, and the panels' as its own. */
  #isAsReserved(): boolean {
    const { paddingTop, height } = getComputedStyle(this.#figure, '::after');
    const picture = parseFloat(paddingTop);
    const stage = this.#box.querySelector<HTMLElement>('.stage')!;
    return (
      Math.abs(stage.offsetHeight - picture) < 1.5 &&
      Math.abs(this.#box.offsetHeight - picture - parseFloat(height)) < 1.5
    );
  }

  #unfold(): void {
    this.#setState('unused', false);
    this.#setState('folded', false);
  }

  #setState(name: string, isOn: boolean): void {
    this.#figure.states[isOn ? 'add' : 'delete'](name);
  }
}

const kept = new WeakSet<Figure>();

/** Call from any scene that has panels. */
export function keepToReservedRoom(figure: Figure): void {
  if (!kept.has(figure)) figure.addController(new ReservedRoom(figure));
  kept.add(figure);
}
