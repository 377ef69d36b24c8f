import { stepCalls } from '../../frame/calls.js';
import type { Draw, Extent } from '../../frame/draw.js';
import { START } from '../../frame/draws.js';
import type { Step } from '../../frame/frame.js';
import { printCall, type Dialect } from '../../frame/print-calls.js';
import { formatCount } from '../../text/locale.js';
import { msg, str } from '../../text/messages.js';

const oneLine = (text: string) => text.replace(/\s+/g, ' ');

function sizeWords(primitive: Extent['primitive'], size: number): string {
  const count = formatCount(size);
  if (primitive === 'points') return size === 1 ? msg('1 point') : msg(str`${count} points`);
  return size === 1 ? msg('1 triangle') : msg(str`${count} triangles`);
}

/** `draw` stands for binding buffers and shaders and drawing, which differ in every program. */
function drawLines(draws: readonly Draw[]): string[] {
  const runs: { name: string; primitive: Extent['primitive']; size: number }[] = [];
  for (const draw of draws) {
    const { primitive, ranges } = draw.kind.extent(draw);
    if (runs.at(-1)?.name !== draw.name) runs.push({ name: draw.name, primitive, size: 0 });
    runs.at(-1)!.size += ranges.reduce((sum, value, i) => sum + (i % 2) * value, 0);
  }
  return runs.map(
    ({ name, primitive, size }) =>
      `draw(${JSON.stringify(name)}); // ${sizeWords(primitive, size)}`,
  );
}

/** The lines of code for one step, counted from 1. Step 0 is the clear that starts every Frame. */
export function stepLines(steps: readonly Step[], number: number, dialect: Dialect): string[] {
  const step = steps[number - 1] ?? START;
  return [
    `// ${number ? `${number}. ` : ''}${oneLine(step.caption)}`,
    ...stepCalls(step, (steps[number - 2] ?? START).state).map((call) => printCall(call, dialect)),
    ...(step.kind === 'draw' ? drawLines(step.draws) : []),
  ];
}

/** The calls that make a picture from GL's default state. */
export function listing(steps: readonly Step[], dialect: Dialect): string {
  const blocks = [START, ...steps].map((_, number) => stepLines(steps, number, dialect).join('\n'));
  return `${blocks.join('\n\n')}\n`;
}
