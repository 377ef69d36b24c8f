import { html, nothing } from 'lit';
import type { Vec2 } from '../../geometry/vector.js';
import { checkbox } from '../../host/controls.js';
import type { Figure } from '../../host/figure.js';
import { adoptStyles } from '../../host/lazy-scene.js';
import { keepToReservedRoom } from '../../host/reserved-room.js';
import { UNSEEN_STYLES } from '../../host/unseen.js';
import { legend } from '../views/legend.js';
import { BUFFER_LABELS, type BufferName } from '../views/paint-buffers.js';
import type { Shown } from '../views/viewer.js';
import { CodePanel } from './code-panel.js';
import { HistoryPanel } from './history-panel.js';
import { PixelPicker } from './pixel-picker.js';
import { Playback } from './playback.js';
import { StepStills } from './step-stills.js';
import { stepsPanel } from './steps-panel.js';
import { INSPECTOR_STYLES } from './styles.js';

/** Milliseconds between updates of the panels while the figure turns. */
const TURNING_UPDATE = 500;

/** What `inspect` adds to a figure. */
export class Inspector {
  readonly playback: Playback;
  readonly #figure: Figure;
  readonly #picker: PixelPicker;
  readonly #history: HistoryPanel;
  readonly #code: CodePanel;
  readonly #stills: StepStills;
  #shown?: Shown;
  #updated = -Infinity;

  constructor(figure: Figure) {
    this.#figure = figure;
    this.playback = new Playback(figure);
    this.#picker = new PixelPicker(figure);
    this.#history = new HistoryPanel(() => figure.requestUpdate());
    this.#code = new CodePanel(figure);
    this.#stills = new StepStills(figure);
    adoptStyles(figure, INSPECTOR_STYLES);
    adoptStyles(figure, UNSEEN_STYLES);
    keepToReservedRoom(figure);
  }

  /** Called with each picture that is drawn. */
  follow(shown: Shown): void {
    this.#shown = shown;
    const wasTurning = this.#picker.isTurning;
    this.#picker.follow(shown);
    this.#stills.changed();
    const now = performance.now();
    if (wasTurning && this.#picker.isTurning && now - this.#updated < TURNING_UPDATE) return;
    this.#updated = now;
    this.#figure.requestUpdate();
  }

  tapped(point: Vec2): void {
    this.#picker.tapped(point);
  }

  renderCursor(): unknown {
    return this.#picker.renderCursor();
  }

  render(): unknown {
    const shown = this.#shown;
    // Even an empty panel gives the picture the shape that it will keep.
    if (!shown) return html`<div class="inspector"></div>`;
    const { frame, allSteps, buffers, key } = shown;
    const picker = this.#picker;
    const prompt = picker.isTurning
      ? 'Pick a pixel to pause the figure and see why it looks as it does.'
      : 'Pick another in the picture.';
    const announces = picker.isChosen && !this.playback.playing;
    const { stored, history } = this.#history.render(picker.read(), frame.steps, prompt, announces);
    const stills = this.#stills.update(shown, picker.isTurning);
    return html`<div class="inspector" part="inspector">
      <div class="buffers">${this.#bufferChoice(buffers)}${legend(key)}</div>
      ${stored} ${stepsPanel(this.#figure, this.playback, allSteps, stills)} ${history}
      ${this.#code.render(frame.steps)}
    </div>`;
  }

  stop(): void {
    this.#shown = undefined;
    this.playback.stop();
    this.#picker.stop();
    this.#stills.stop();
    this.#code.stop();
  }

  #bufferChoice(shown: readonly BufferName[]) {
    const names = Object.keys(BUFFER_LABELS) as BufferName[];
    // Not from `shown`, which is a frame behind when the reader ticks two boxes quickly.
    const wanted = (): readonly string[] =>
      `${this.#figure.view}`.toLowerCase().match(/\w+/g) ?? shown;
    const boxes = names.map((name) => {
      const toggle = (on: boolean) => {
        const chosen = names.filter((each) => (each === name ? on : wanted().includes(each)));
        this.#figure.view = chosen.join(' ');
      };
      const isOn = wanted().includes(name);
      // The picture must show something, so the last box cannot be unticked.
      const isLast = isOn && new Set(wanted()).size === 1;
      return html`<span @click=${isLast ? (event: Event) => event.preventDefault() : nothing}
        >${checkbox(BUFFER_LABELS[name], isOn, toggle)}</span
      >`;
    });
    return html`<div class="choice" role="group" aria-label="Buffers"><b>Buffers</b>${boxes}</div>`;
  }
}
