import { dracoDecoder, type DracoRequest } from './draco-decoder.js';

let decoder: ReturnType<typeof dracoDecoder> | undefined;

type Message = DracoRequest & { readonly compiled: WebAssembly.Module };

globalThis.onmessage = async ({ data }: MessageEvent<Message>) => {
  try {
    const mesh = (await (decoder ??= dracoDecoder(data.compiled)))(data);
    const arrays = [
      mesh.indices,
      ...mesh.attributes.flatMap((each) => (each ? [each.values] : [])),
    ];
    postMessage(mesh, { transfer: arrays.map((array) => array.buffer) });
  } catch (error) {
    postMessage(new Error((error as Error).message));
  }
};
