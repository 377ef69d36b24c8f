// Reading pixels back without stopping the page.
import { ReadBackError, type Lender } from './read-back.js';
import { NoWebGLError, type Renderer } from './renderer.js';
import { noteSlowWork, slowWork } from './waiting.js';

/** A rectangle of the bound framebuffer as it is now, bottom row first. Zeros if the context is lost. */
export async function pixelsLater(
  { gl, hasGivenUp }: Renderer,
  [x, y, width, height]: readonly number[],
  areIntegers = false,
): Promise<ArrayBuffer> {
  const bytes = new Uint8Array(width * height * (areIntegers ? 16 : 4));
  if (hasGivenUp) return bytes.buffer;
  const buffer = gl.createBuffer();
  gl.bindBuffer(gl.PIXEL_PACK_BUFFER, buffer);
  gl.bufferData(gl.PIXEL_PACK_BUFFER, bytes.length, gl.STREAM_READ);
  if (areIntegers) gl.readPixels(x, y, width, height, gl.RGBA_INTEGER, gl.UNSIGNED_INT, 0);
  else gl.readPixels(x, y, width, height, gl.RGBA, gl.UNSIGNED_BYTE, 0);
  gl.bindBuffer(gl.PIXEL_PACK_BUFFER, null);
  await noteSlowWork(gl);
  while (slowWork) await slowWork;
  gl.bindBuffer(gl.PIXEL_PACK_BUFFER, buffer);
  gl.getBufferSubData(gl.PIXEL_PACK_BUFFER, 0, bytes);
  gl.bindBuffer(gl.PIXEL_PACK_BUFFER, null);
  gl.deleteBuffer(buffer);
  return bytes.buffer;
}

/** What `read` gives, from a run in which its shaders were linked and its context lasted. */
export async function readLater<T>(lend: Lender, read: (renderer: Renderer) => Promise<T>) {
  for (let losses = 0; losses < 3;) {
    await slowWork;
    let result!: Promise<T>;
    const [{ gl }, linking] = lend(
      (renderer) => [renderer, renderer.patiently(() => (result = read(renderer)))] as const,
    );
    const value = await result;
    await linking;
    if (gl.isContextLost()) losses++;
    else if (!linking) return value;
  }
  throw new NoWebGLError();
}

/** A lost context or a refusal has its own message already. */
export function ignoreLoss(error: unknown): undefined {
  if (!(error instanceof NoWebGLError || error instanceof ReadBackError)) reportError(error);
}
