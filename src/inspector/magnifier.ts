import { html, svg } from 'lit';
import { cssColor } from './numbers.js';
import type { Reading } from './read-pixel.js';

/** Pixels shown on each side of the chosen one. */
export const MAGNIFIER_RADIUS = 3;

/** The stored colours round a pixel, over a checker, each with its stencil value unless it is 0. */
export function magnifier({ pixel, around }: Reading) {
  const side = MAGNIFIER_RADIUS * 2 + 1;
  const cells = Array.from(around.stencil, (stencil, i) => {
    const [x, y] = [around.x + (i % around.width), around.y + Math.floor(i / around.width)];
    const [left, top] = [x - pixel[0], y - pixel[1]].map((at) => (at + MAGNIFIER_RADIUS) * 10);
    const behind = ((x + y) % 2 ? 224 : 255) * (1 - around.color[i * 4 + 3] / 255);
    const rgb = [0, 1, 2].map((c) => Math.min(255, Math.round(around.color[i * 4 + c] + behind)));
    const isLight = rgb[0] * 0.3 + rgb[1] * 0.6 + rgb[2] * 0.1 > 128;
    const label =
      stencil < 10 ? stencil || '' : stencil.toString(16).toUpperCase().padStart(2, '0');
    return svg`<rect x=${left} y=${top} width="10" height="10" fill=${cssColor(rgb)} />
      <text x=${left + 5} y=${top + 7.2} fill=${isLight ? '#000' : '#fff'}>${label}</text>`;
  });
  const middle = MAGNIFIER_RADIUS * 10;
  return html`<svg
    class="magnifier"
    part="magnifier"
    viewBox="0 0 ${side * 10} ${side * 10}"
    role="img"
    aria-label="The pixels around it, enlarged, with their stencil values"
  >
    ${cells}
    <path d="M${middle} ${middle}h10v10h-10z" fill="none" stroke="#000" stroke-width="1.8" />
    <path d="M${middle} ${middle}h10v10h-10z" fill="none" stroke="#fff" stroke-width=".8" />
  </svg>`;
}
