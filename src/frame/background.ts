// How a buffer is shown over what lies behind it: as premultiplied. The GLSL, then its CPU twin.
import { glsl, screenPass, type ShaderInputs, type Shaders } from './shaders.js';
import { premultiply, type Rgba } from './state.js';

/** What shows behind the colour buffer. The colour is not premultiplied. */
export type Background = Rgba | 'checker';

const CHECKER: readonly Rgba[] = [
  [1, 1, 1, 1],
  [0.8, 0.8, 0.8, 1],
];

/** The side of the checker's squares, in CSS pixels. */
const CHECKER_SQUARE = 8;

/** The colours of alternate squares, premultiplied. */
export const squaresOf = (background: Background): readonly Rgba[] =>
  background === 'checker' ? CHECKER : [premultiply(background), premultiply(background)];

/** Shaders that show `storedColor()`, which `reading` defines from the texture `stored`. */
export const presenting = (reading: string): Shaders =>
  screenPass(glsl`
  uniform sampler2D stored;
  uniform vec4 even, odd;
  uniform float square;
  out vec4 result;
  ${reading}
  void main() {
    vec4 color = storedColor(), behind = even;
    #ifdef CHECKER
    ivec2 cell = ivec2(gl_FragCoord.xy / square);
    if (((cell.x ^ cell.y) & 1) == 1) behind = odd;
    #endif
    result = min(color + behind * (1. - color.a), 1.);
    // A canvas cannot hold a colour above its alpha.
    result.a = max(max(result.r, result.g), max(result.b, result.a));
  }`);

const PRESENT = presenting(
  glsl`vec4 storedColor() { return texelFetch(stored, ivec2(gl_FragCoord), 0); }`,
);

/** The pass that shows the bound texture over a background. */
export function presentation(background: Background, pixelRatio: number): ShaderInputs {
  const [even, odd] = squaresOf(background);
  const uniforms = { even, odd, square: Math.round(CHECKER_SQUARE * pixelRatio) };
  return { shaders: PRESENT, defines: { CHECKER: background === 'checker' }, uniforms };
}

/** The byte that is shown for one of a pixel's, given its alpha and that channel of the square. */
export const shownByte = (stored: number, alpha: number, behind: number): number =>
  Math.min(255, stored + behind * (255 - alpha));
