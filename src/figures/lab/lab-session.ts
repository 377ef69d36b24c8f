import type { StencilLab } from './element.js';
import { ProgramError } from './language/program-error.js';
import { parseProgram, type Program } from './language/program.js';
import { PRESETS, type PresetName } from './presets.js';

type Choice = Pick<StencilLab, 'code' | 'preset'>;

interface Edit {
  /** The settings as the author gave them, and as the reader has left them. */
  readonly authored: Choice;
  readonly chosen: Choice;
  readonly picked: boolean;
}

/** What a lab remembers: the last program that ran, and what the reader's edits have replaced. */
export class LabSession {
  /** Undefined until a text has had no error. */
  program?: Program;
  /** Of the latest text. */
  error?: ProgramError;
  readonly #lab: StencilLab;
  #text?: string;
  #edit?: Edit;
  #source?: string;

  constructor(lab: StencilLab) {
    this.#lab = lab;
  }

  get edited(): boolean {
    return !!this.#edit;
  }

  /** Whether the reader has picked a preset. */
  get picked(): boolean {
    return !!this.#edit?.picked;
  }

  /** Whether the author's own program, and not a preset, lies under the reader's edits. */
  get hasOwnProgram(): boolean {
    return !!(this.#source || (this.#edit?.authored ?? this.#given).code?.trim());
  }

  get #given(): Choice {
    const { code, preset } = this.#lab.store.given as Choice;
    return { code, preset };
  }

  /**
   * Lets a script's change take over from the reader's. `source` identifies the file or child
   * that holds the author's program.
   */
  followAuthor(source: string | undefined): void {
    const edit = this.#edit;
    const sourceChanged = source !== this.#source;
    this.#source = source;
    if (!edit) return;
    const { code, preset } = this.#given;
    const [newCode, newPreset] = [code !== edit.chosen.code, preset !== edit.chosen.preset];
    if (!sourceChanged && !newCode && !newPreset) return;
    this.#edit = undefined;
    if (!newPreset) this.#lab.preset = edit.authored.preset;
    if (!newCode) this.#lab.code = edit.authored.code;
  }

  run(text: string): void {
    if (text === this.#text) return;
    this.#text = text;
    try {
      this.program = parseProgram(text, this.program);
      this.error = undefined;
    } catch (error) {
      if (!(error instanceof ProgramError)) throw error;
      this.error = error;
    }
  }

  write(code: string): void {
    this.#choose({ ...this.#given, code }, this.picked);
  }

  pick(preset: PresetName): void {
    // A preset alone would give way to the author's program.
    this.#choose({ preset, code: this.hasOwnProgram ? PRESETS[preset] : undefined }, true);
  }

  reset(): void {
    Object.assign(this.#lab, this.#edit?.authored);
    this.#edit = undefined;
  }

  #choose(chosen: Choice, picked: boolean): void {
    this.#edit = { authored: this.#edit?.authored ?? this.#given, chosen, picked };
    Object.assign(this.#lab, chosen);
  }
}
