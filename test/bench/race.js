// Runs in the page: times a case's contestants in turn, frame by frame.
import { agreement } from './agreement.js';
import { HEIGHT, WIDTH } from './contestants.js';

// Bound now, since a case may take over requestAnimationFrame.
const requestFrame = requestAnimationFrame.bind(window);
const nextFrame = () => new Promise(requestFrame);

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Reading a pixel makes the browser finish the frame. */
export function finish(canvas) {
  const gl = canvas?.getContext('webgl2');
  if (gl) gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  else canvas?.getContext('2d').getImageData(0, 0, 1, 1);
}

function onWhite(canvas) {
  const context = new OffscreenCanvas(WIDTH, HEIGHT).getContext('2d', { willReadFrequently: true });
  context.fillStyle = 'white';
  context.fillRect(0, 0, WIDTH, HEIGHT);
  context.drawImage(canvas, 0, 0);
  return context.getImageData(0, 0, WIDTH, HEIGHT).data;
}

async function loadCase(file, name) {
  return (await import(`./cases/${file}.js`)).default[name];
}

/** Median milliseconds for each contestant, and how far its picture agrees with ours. */
export async function race(file, name, options, only) {
  const { contestants, input, frames = 15, warmUp = 3, same } = await loadCase(file, name);
  const given = await input?.();
  const entries = [];
  for (const [who, create] of Object.entries(contestants)) {
    if (!only || who === only)
      entries.push({ who, whole: [], main: [], ...(await create(options, given)) });
  }
  for (let i = 0; i < warmUp + frames; i++) {
    for (const entry of i % 2 ? entries.toReversed() : entries) {
      await entry.prepare?.(i);
      // Lets the last frame's compositing finish outside the timing.
      await nextFrame();
      await nextFrame();
      const start = performance.now();
      await entry.frame(i);
      const issued = performance.now();
      finish(entry.canvas());
      const end = performance.now();
      if (i === 0 && entry.canvas() && !entry.unposed) entry.picture = onWhite(entry.canvas());
      if (i < warmUp) continue;
      entry.main.push(issued - start);
      entry.whole.push(end - start);
    }
  }
  entries.forEach((entry) => entry.dispose?.());
  return entries.map(({ who, whole, main, picture }) => ({
    who,
    whole: median(whole),
    main: median(main),
    agreement: picture && entries[0].picture && agreement(entries[0].picture, picture, same),
  }));
}

/** The file and the name of every case. */
export async function casesIn(files) {
  const namesIn = async (file) => Object.keys((await import(`./cases/${file}.js`)).default);
  const lists = files.map(async (file) => (await namesIn(file)).map((name) => [file, name]));
  return (await Promise.all(lists)).flat();
}
