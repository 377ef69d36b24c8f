import { html, svg } from 'lit';
import { msg } from '../../text/messages.js';
import type { Reading } from '../probe.js';
import { cssColor, isLight, overChecker } from '../words/numbers.js';

/** Pixels shown on each side of the chosen one. */
export const MAGNIFIER_RADIUS = 2;

/** The stored colours round a pixel, over a checker, with stencil values where those vary. */
export function magnifier({ pixel, around }: Reading) {
  const varies = new Set(around.stencil).size > 1;
  const side = MAGNIFIER_RADIUS * 2 + 1;
  const cells = Array.from(around.stencil, (stencil, i) => {
    const [x, y] = [around.x + (i % around.width), around.y + Math.floor(i / around.width)];
    const [left, top] = [x - pixel[0], y - pixel[1]].map((at) => (at + MAGNIFIER_RADIUS) * 10);
    const rgb = overChecker(around.color.subarray(i * 4), (x + y) % 2);
    return svg`<rect x=${left} y=${top} width="10" height="10" fill=${cssColor(rgb)} />
      <text x=${left + 5} y=${top + 6.8} fill=${isLight(rgb) ? '#000' : '#fff'}>${varies ? stencil : ''}</text>`;
  });
  const outline = (margin: number, color: string) => {
    const [start, size] = [MAGNIFIER_RADIUS * 10 - margin, 10 + 2 * margin];
    return svg`<path d="M${start} ${start}h${size}v${size}h-${size}z" stroke=${color} />`;
  };
  return html`<svg
    class="magnifier"
    part="magnifier"
    viewBox="0 0 ${side * 10} ${side * 10}"
    role="img"
    aria-label=${msg('The pixels around it, enlarged')}
  >
    ${cells} ${outline(0.95, '#000')}${outline(0.3, '#fff')}
  </svg>`;
}
