// For the scenes of figures whose code is a chunk.
import type { CSSResult } from 'lit';
import type { Figure } from './figure.js';

/** Adds styles to a figure's shadow root, once, or takes them away if they are not `wanted`. */
export function adoptStyles(
  { shadowRoot }: Figure,
  { styleSheet }: CSSResult,
  wanted = true,
): void {
  const sheets = shadowRoot!.adoptedStyleSheets;
  if (sheets.includes(styleSheet!) === wanted) return;
  shadowRoot!.adoptedStyleSheets = wanted
    ? [...sheets, styleSheet!]
    : sheets.filter((sheet) => sheet !== styleSheet);
}

/** Makes the properties of absent settings read as what the scene has put in their place. */
export function implySettings({ store }: Figure, values: Record<string, unknown>): void {
  const implied = Object.entries(values).map(([name, initial]) => [
    name,
    { ...store.table[name], initial },
  ]);
  store.table = { ...store.table, ...Object.fromEntries(implied) };
}

/** For a control that changes no setting, and so must not fire the figure's events. */
export const keepInside = (event: Event): void => event.stopPropagation();
