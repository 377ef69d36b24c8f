import { html } from 'lit';
import { BLEND_EQUATIONS, BLEND_FACTORS } from '../../frame/names.js';
import type { BlendFactor, BlendState, Rgba } from '../../frame/state.js';
import { checkbox, select, slider } from '../../host/controls.js';
import { toByte } from '../../simulation/blend.js';
import type { BlendExplorer } from './element.js';
import { BLEND_PRESET_NAMES, type BlendPresetName } from './presets.js';
import { resolve, type ExplorerSettings } from './settings.js';

export type InputName = 'source' | 'destination';

const NO_ALPHA = { srcAlphaFactor: undefined, dstAlphaFactor: undefined, alphaEquation: undefined };
const NO_OVERRIDES = {
  ...NO_ALPHA,
  srcFactor: undefined,
  dstFactor: undefined,
  premultiply: undefined,
};
const CUSTOM = 'custom';

/** What an input becomes when the reader first asks for a plain colour. */
const PLAIN_COLORS = { source: 'rgb(255 128 32 / 0.6)', destination: 'rgb(32 112 208 / 1)' };

/** Whether alpha has settings of its own, even if they are the same as colour's just now. */
export function hasSeparateAlpha(settings: ExplorerSettings): boolean {
  const { srcFactor, srcAlphaFactor } = resolve(settings).blend;
  const given = settings.srcAlphaFactor ?? settings.dstAlphaFactor ?? settings.alphaEquation;
  return !!given || srcFactor !== srcAlphaFactor;
}

const alphaOf = ({ srcAlphaFactor, dstAlphaFactor, alphaEquation }: BlendState) => ({
  srcAlphaFactor,
  dstAlphaFactor,
  alphaEquation,
});

/** Sets colour's factors. Separate alpha settings stay as they are, even a preset's. */
export function pickFactors(
  explorer: BlendExplorer,
  settings: ExplorerSettings,
  factors: { srcFactor?: BlendFactor; dstFactor?: BlendFactor },
): void {
  Object.assign(explorer, hasSeparateAlpha(settings) && alphaOf(resolve(settings).blend), factors);
}

function colorPicker(name: string, color: Rgba, pick: (color: string) => void) {
  const bytes = color.slice(0, 3).map(toByte);
  const alpha = Number(color[3].toFixed(3));
  const onColor = ({ target }: Event) => {
    const digits = (target as HTMLInputElement).value.match(/\w\w/g)!;
    pick(`rgb(${digits.map((pair) => parseInt(pair, 16)).join(' ')} / ${alpha})`);
  };
  const onAlpha = (value: number) => pick(`rgb(${bytes.join(' ')} / ${value})`);
  return html`<div class="color" role="group" aria-label=${name}>
    <input
      type="color"
      aria-label="${name} colour"
      .value=${`#${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`}
      @input=${onColor}
    />${slider('Alpha', alpha, [0, 1, 0.01], onAlpha, alpha.toFixed(2))}
  </div>`;
}

/** Chooses between a picture and a plain colour. `image` is the author's, if there was one. */
export function inputPicker(
  explorer: BlendExplorer,
  settings: ExplorerSettings,
  name: InputName,
  image: string | undefined,
) {
  const fill = settings[name];
  const color = fill && !('url' in fill) ? fill : undefined;
  const label = name === 'source' ? 'Source' : 'Destination';
  const set = (value?: string) => (explorer[name] = value);
  return html`<div class="field">
    ${select(label, color ? 'colour' : 'picture', ['picture', 'colour'], (kind) =>
      set(kind === 'colour' ? PLAIN_COLORS[name] : image),
    )}${color && colorPicker(label, color, set)}
  </div>`;
}

export function blendPickers(explorer: BlendExplorer, settings: ExplorerSettings) {
  const resolved = resolve(settings);
  const { blend, premultiply } = resolved;
  const separate = hasSeparateAlpha(settings);
  const set = (changes: Partial<BlendExplorer>) => void Object.assign(explorer, changes);

  const untouched = resolve({ ...settings, ...NO_OVERRIDES, equation: 'FUNC_ADD' });
  const preset = JSON.stringify(resolved) === JSON.stringify(untouched) && settings.preset;
  const pickPreset = (name: BlendPresetName | typeof CUSTOM) =>
    name === CUSTOM
      ? detach(separate)
      : set({ ...NO_OVERRIDES, equation: undefined, preset: name });
  // Spells out what the preset stood for, so that none of it lingers unseen.
  const detach = (withAlpha: boolean) => {
    const { srcFactor, dstFactor } = blend;
    const alpha = withAlpha ? alphaOf(blend) : NO_ALPHA;
    set({ preset: undefined, srcFactor, dstFactor, premultiply, ...alpha });
  };

  return html`<div class="bar">
      ${select('Preset', preset || CUSTOM, [CUSTOM, ...BLEND_PRESET_NAMES], pickPreset)}
      ${checkbox('Premultiply', premultiply, (on) => set({ premultiply: on }))}
      ${checkbox('Separate alpha', separate, detach)}
    </div>
    <div class="fields">
      ${select('Source factor', blend.srcFactor, BLEND_FACTORS, (srcFactor) =>
        pickFactors(explorer, settings, { srcFactor }),
      )}
      ${select('Destination factor', blend.dstFactor, BLEND_FACTORS, (dstFactor) =>
        pickFactors(explorer, settings, { dstFactor }),
      )}
      ${select('Equation', blend.equation, BLEND_EQUATIONS, (equation) =>
        set({ ...(separate && alphaOf(blend)), equation }),
      )}
      ${separate ? alphaPickers(blend, set) : undefined}
    </div>`;
}

const alphaPickers = (blend: BlendState, set: (changes: Partial<BlendExplorer>) => void) => [
  select('Source alpha factor', blend.srcAlphaFactor, BLEND_FACTORS, (srcAlphaFactor) =>
    set({ ...alphaOf(blend), srcAlphaFactor }),
  ),
  select('Destination alpha factor', blend.dstAlphaFactor, BLEND_FACTORS, (dstAlphaFactor) =>
    set({ ...alphaOf(blend), dstAlphaFactor }),
  ),
  select('Alpha equation', blend.alphaEquation, BLEND_EQUATIONS, (alphaEquation) =>
    set({ ...alphaOf(blend), alphaEquation }),
  ),
];

export const constantPicker = (explorer: BlendExplorer, { constant }: ExplorerSettings) =>
  html`<div class="field">
    <span class="name" aria-hidden="true">Constant</span>
    ${colorPicker('Constant', constant, (color) => (explorer.constant = color))}
  </div>`;
