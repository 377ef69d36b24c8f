import type { CSSResult } from 'lit';

/** Adds a chunk's styles to a figure's shadow root, once. */
export function adoptStyles({ shadowRoot }: Element, { styleSheet }: CSSResult): void {
  const sheets = shadowRoot!.adoptedStyleSheets;
  if (!sheets.includes(styleSheet!)) shadowRoot!.adoptedStyleSheets = [...sheets, styleSheet!];
}
