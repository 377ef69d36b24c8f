import { stepCalls } from '../../frame/calls.js';
import { START } from '../../frame/draws.js';
import type { Draw, Step } from '../../frame/frame.js';
import { printCall, type Dialect } from '../../frame/print-calls.js';
import { triangleCount } from '../../geometry/mesh.js';
import { counted } from './numbers.js';

const oneLine = (text: string) => text.replace(/\s+/g, ' ');

function sizeOf(draw: Draw): number {
  if (draw.kind === 'grid') return draw.cubes * (draw.primitive === 'sprites' ? 1 : 6);
  const { mesh, ranges = [0, triangleCount(mesh)] } = draw;
  return ranges.reduce((sum, value, i) => sum + (i % 2) * value, 0);
}

/** `draw` stands for binding buffers and shaders and drawing, which differ in every program. */
function drawLines(draws: readonly Draw[]): string[] {
  const runs: { name: string; noun: string; size: number }[] = [];
  for (const draw of draws) {
    const name = draw.kind === 'grid' ? 'cubes' : draw.name;
    const noun = draw.kind === 'grid' && draw.primitive === 'sprites' ? 'point' : 'triangle';
    if (runs.at(-1)?.name !== name) runs.push({ name, noun, size: 0 });
    runs[runs.length - 1].size += sizeOf(draw);
  }
  return runs.map(
    ({ name, noun, size }) => `draw(${JSON.stringify(name)}); // ${counted(size, noun)}`,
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
