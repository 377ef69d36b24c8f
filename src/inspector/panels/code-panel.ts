import { html, nothing } from 'lit';
import type { Step } from '../../frame/frame.js';
import { DIALECTS } from '../../frame/print-calls.js';
import { select } from '../../host/controls.js';
import type { Figure } from '../../host/figure.js';
import { keepInside } from '../../host/lazy-scene.js';
import { listing, stepLines } from '../words/listing.js';
import { counted } from '../words/numbers.js';
import { figureMarkup } from './figure-markup.js';

type Language = keyof typeof DIALECTS;

/** What is shown of a long program. The copy has all of it. */
const STEPS_SHOWN = 12;
const LINES_SHOWN = 30;

const FEEDBACK_TIME = 2500;

function codeBlock(lines: readonly string[], isCurrent: boolean) {
  const [caption, ...calls] = lines.slice(0, LINES_SHOWN);
  if (lines.length > LINES_SHOWN)
    calls.push(`// and ${counted(lines.length - LINES_SHOWN, 'more line')}`);
  const text = `\n${calls.join('\n')}\n`;
  // prettier-ignore
  return html`<code class=${isCurrent ? 'current' : nothing}><span class="quiet">${caption}</span>${text}</code>`;
}

/** The calls that made the picture, and ways to take the figure away. */
export class CodePanel {
  readonly #figure: Figure;
  #language: Language = 'WebGL';
  #feedback = '';
  /** Text that the clipboard would not take. */
  #uncopied?: string;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(figure: Figure) {
    this.#figure = figure;
  }

  render(steps: readonly Step[]) {
    const dialect = DIALECTS[this.#language];
    const first = Math.max(0, steps.length - STEPS_SHOWN);
    const blocks = Array.from({ length: steps.length - first + 1 }, (_, i) =>
      codeBlock(stepLines(steps, first + i, dialect), first + i === steps.length),
    );
    const pick = (language: Language) => {
      this.#language = language;
      this.#figure.requestUpdate();
    };
    const action = (label: string, press: () => unknown) =>
      html`<button part="button" @click=${press}>${label}</button>`;
    return html`<div class="takeaway" @input=${keepInside} @change=${keepInside}>
      <details part="code">
        <summary><b>Code</b></summary>
        <div class="heading">
          ${select('Language', this.#language, Object.keys(DIALECTS) as Language[], pick)}
          ${action('Copy code', () => this.#copy(listing(steps, dialect)))}
        </div>
        ${first ? html`<p class="quiet">From step ${first}. The copy has every step.</p>` : nothing}
        <pre>${blocks}</pre>
      </details>
      <span class="buttons">
        <span class="feedback" aria-live="polite">${this.#feedback}</span>
        ${action('Copy as HTML', () => this.#copy(figureMarkup(this.#figure)))}
        ${action('Save PNG', () => this.#save())}
      </span>
      ${
        this.#uncopied &&
        html`<label class="uncopied"
          >The browser would not copy it. Copy it from here:
          <textarea readonly rows="4" .value=${this.#uncopied}></textarea>
        </label>`
      }
    </div>`;
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#feedback = '';
  }

  #say(feedback: string): void {
    clearTimeout(this.#timer);
    this.#feedback = feedback;
    if (feedback) this.#timer = setTimeout(() => this.#say(''), FEEDBACK_TIME);
    this.#figure.requestUpdate();
  }

  /** A page on plain HTTP has no clipboard, and a frame may be refused it. */
  async #copy(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      this.#uncopied = undefined;
    } catch {
      this.#uncopied = text;
    }
    this.#say(this.#uncopied ? 'Not copied' : 'Copied');
  }

  async #save(): Promise<void> {
    const link = document.createElement('a');
    link.href = URL.createObjectURL(await this.#figure.toBlob());
    link.download = `${this.#figure.localName}.png`;
    link.click();
    URL.revokeObjectURL(link.href);
  }
}
