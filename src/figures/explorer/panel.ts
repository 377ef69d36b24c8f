import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Background } from '../../frame/background.js';
import type { View } from '../../frame/frame.js';
import { DIALECTS } from '../../frame/print-calls.js';
import type { BlendState } from '../../frame/state.js';
import { clamp, type Vec2 } from '../../geometry/vector.js';
import { select } from '../../host/controls.js';
import { adoptStyles, keepInside } from '../../host/lazy-scene.js';
import { keepToReservedRoom } from '../../host/reserved-room.js';
import type { Gestures } from '../../host/scene.js';
import { UNSEEN_STYLES } from '../../host/unseen.js';
import { colorAt } from '../../passes/layers/layer.js';
import { memo } from '../../util/memo.js';
import type { BlendExplorer } from './element.js';
import { blendCalls, blendPixel, formula, pixelText } from './formula.js';
import {
  blendPickers,
  constantPicker,
  hasSeparateAlpha,
  inputPicker,
  pickFactors,
} from './pickers.js';
import { resolve, type ExplorerSettings } from './settings.js';
import { sheet } from './sheet.js';
import { EXPLORER_STYLES } from './styles.js';
import type { Inputs } from './technique.js';
import { placeInTile, Thumbnails, type Drawn } from './thumbnails.js';

/** CSS pixels for each press of an arrow key. With Shift it is one. */
const KEY_STEP = 10;

const marker = ([x, y]: Vec2) =>
  html`<i class="marker" .style=${`left:${x * 100}%;top:${y * 100}%`}></i>`;

/** Everything under an explorer's picture, and the cursor on it. */
export class ExplorerPanel {
  readonly #explorer: BlendExplorer;
  readonly #thumbnails = new Thumbnails();
  /** The author's images, to go back to after a plain colour. */
  readonly #images: { source?: string; destination?: string } = {};
  readonly #pixelOf = memo((blend: BlendState, { inputs, view }: Drawn, x: number, y: number) =>
    blendPixel(blend, colorAt(inputs.source, view, x, y), colorAt(inputs.destination, view, x, y)),
  );
  readonly #blendOf = memo((settings: ExplorerSettings) => resolve(settings).blend);
  #drawn?: Drawn;
  /** From 0 to 1. It starts in a halo of the default sun, where both alphas count. */
  #cursor: Vec2 = [0.48, 0.5];
  #movedByKey = false;
  #dialect: keyof typeof DIALECTS = 'WebGL';
  #copied?: string;

  readonly gestures: Gestures = {
    help: 'Arrow keys choose the pixel that the formula is for. Shift makes the steps small.',
    cursor: 'crosshair',
    hover: (point) => point && this.#moveTo(point),
    down: (point) => this.#moveTo(point),
    drag: (point) => this.#moveTo(point),
    key: ({ shiftKey, ctrlKey, metaKey }, [across, down]) => {
      if (!(across || down) || ctrlKey || metaKey || !this.#drawn) return undefined;
      const [x, y] = this.#cursorPoint(this.#drawn.view);
      const step = shiftKey ? 1 : KEY_STEP;
      return this.#moveTo([x + across * step, y + down * step], true);
    },
  };

  constructor(explorer: BlendExplorer) {
    this.#explorer = explorer;
    adoptStyles(explorer, EXPLORER_STYLES);
    adoptStyles(explorer, UNSEEN_STYLES);
    keepToReservedRoom(explorer);
  }

  /** The picture is being drawn from these. Until it is, there are no numbers or thumbnails. */
  drawn(inputs: Inputs, premultiplied: boolean, view: View): void {
    const before = this.#drawn;
    const same =
      before?.inputs.source === inputs.source &&
      before.inputs.destination === inputs.destination &&
      JSON.stringify(before.view) === JSON.stringify(view);
    if (same) return;
    this.#drawn = { inputs, premultiplied, view };
    this.#explorer.requestUpdate();
  }

  renderCursor(): TemplateResult | undefined {
    return this.#drawn && marker(this.#cursor);
  }

  render(settings: ExplorerSettings): TemplateResult {
    const explorer = this.#explorer;
    const blend = this.#blendOf(settings);
    const thumbnails = this.#thumbnails;
    const background: Background = settings.background;
    if (this.#drawn) thumbnails.update(this.#drawn, blend, hasSeparateAlpha(settings), background);
    for (const name of ['source', 'destination'] as const) {
      const fill = settings[name];
      if (!fill || 'url' in fill) this.#images[name] = explorer[name];
    }
    const inTile = this.#drawn && placeInTile(this.#cursor, this.#drawn.view);
    const tile = (name: string, canvas: HTMLCanvasElement) =>
      html`<figure>
        <div class="tile">${canvas}${inTile && marker(inTile)}</div>
        <figcaption>${name}</figcaption>
      </figure>`;
    const pairs = () =>
      sheet(thumbnails.sheet, blend, (pair) => pickFactors(explorer, settings, pair));

    return html`<div class="explorer">
      ${guard([settings], () => blendPickers(explorer, settings))}
      <div class="working">
        <div class="tiles" part="inputs">
          ${tile('Source', thumbnails.source)}${tile('Destination', thumbnails.destination)}${tile('Result', thumbnails.result)}
        </div>
        ${this.#renderFormula(blend)}
      </div>
      <div class="fields">
        ${inputPicker(explorer, settings, 'source', this.#images.source)}
        ${inputPicker(explorer, settings, 'destination', this.#images.destination)}
        ${constantPicker(explorer, settings)}
      </div>
      ${this.#renderCalls(blend)}
      <details open>
        <summary>Every pair of factors</summary>
        ${guard([settings], pairs)}
        <p class="key">
          Source factors run down, destination factors across. C is colour and A is alpha, of the
          source (s), destination (d) or constant (c).
        </p>
      </details>
    </div>`;
  }

  #renderFormula(blend: BlendState): TemplateResult {
    const drawn = this.#drawn;
    if (!drawn) return html`<div class="formula"></div>`;
    const { width, height, pixelRatio } = drawn.view;
    const [x, y] = [width, height].map((side, i) => Math.floor(this.#cursor[i] * side));
    const pixel = this.#pixelOf(blend, drawn, x, y);
    const place = `At ${Math.floor(x / pixelRatio)}, ${Math.floor(y / pixelRatio)}`;
    return html`<div class="formula">
      ${formula(pixel, place)}
      <div class="unseen" aria-live="polite">
        ${this.#movedByKey ? `${place}. ${pixelText(pixel)}` : ''}
      </div>
    </div>`;
  }

  #renderCalls(blend: BlendState): TemplateResult {
    const calls = blendCalls(blend, DIALECTS[this.#dialect]);
    const code = () => this.#explorer.shadowRoot!.querySelector('.calls code')!;
    const copy = async () => {
      try {
        await navigator.clipboard.writeText(calls);
        this.#copied = calls;
        this.#explorer.requestUpdate();
      } catch {
        // Without the clipboard, the reader can still copy a selection.
        getSelection()!.selectAllChildren(code());
      }
    };
    const pickDialect = (dialect: keyof typeof DIALECTS) => {
      this.#dialect = dialect;
      this.#explorer.requestUpdate();
    };
    return html`<div class="calls" part="calls" @input=${keepInside} @change=${keepInside}>
      <pre><code>${calls}</code></pre>
      <div class="bar">
        ${select('Calls', this.#dialect, ['WebGL', 'OpenGL'], pickDialect)}
        <button part="button" aria-live="polite" @click=${copy}>
          ${this.#copied === calls ? 'Copied' : 'Copy'}
        </button>
      </div>
    </div>`;
  }

  #cursorPoint({ width, height, pixelRatio }: View): Vec2 {
    return [(this.#cursor[0] * width) / pixelRatio, (this.#cursor[1] * height) / pixelRatio];
  }

  /** To the middle of the pixel at a point. It returns false, as the cursor is not a setting. */
  #moveTo([x, y]: Vec2, byKey = false): false {
    if (!this.#drawn) return false;
    const { width, height, pixelRatio } = this.#drawn.view;
    const along = (place: number, side: number) =>
      (clamp(Math.floor(place * pixelRatio), 0, side - 1) + 0.5) / side;
    this.#cursor = [along(x, width), along(y, height)];
    this.#movedByKey = byKey;
    this.#explorer.requestUpdate();
    return false;
  }
}
