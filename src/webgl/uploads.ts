import type { Texture } from '../frame/shaders.js';

interface Upload {
  readonly handle: WebGLBuffer | WebGLTexture;
  users: number;
  /** The end of a large buffer, which has yet to be sent. */
  unsent?: Uint8Array;
}

/** Bytes. A large buffer is sent in pieces, since the page stops until the GPU has taken each. */
const [LARGE, PIECE] = [2 ** 24, 2 ** 22];

/**
 * One context's buffers and textures, known by the identity of their data. Each lives while the
 * latest drawing of some owner uses it, so nobody has to free one by hand.
 */
export class Uploads {
  /** Milliseconds that may still go on sending large buffers. */
  allowance = Infinity;
  readonly #gl: WebGL2RenderingContext;
  readonly #uploads = new Map<object, Upload>();
  readonly #used = new Map<object, Set<object>>();
  #using = new Set<object>();

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
  }

  /** Runs `draw`, then frees what `owner` used last time and nobody uses now, unless it returns true. */
  during(owner: object, draw: () => boolean | void): void {
    const using = (this.#using = new Set());
    try {
      const isUnfinished = draw();
      if (isUnfinished) for (const data of this.#used.get(owner) ?? []) this.#hold(data);
    } finally {
      this.release(owner);
      this.#used.set(owner, using);
    }
  }

  release(owner: object): void {
    for (const data of this.#used.get(owner) ?? []) {
      const upload = this.#uploads.get(data)!;
      if (--upload.users) continue;
      this.#uploads.delete(data);
      if (upload.handle instanceof WebGLBuffer) this.#gl.deleteBuffer(upload.handle);
      else this.#gl.deleteTexture(upload.handle);
    }
    this.#used.delete(owner);
  }

  /** Returns whether all of it has been sent. */
  bindBuffer(target: GLenum, data: ArrayBufferView): boolean {
    const gl = this.#gl;
    const { buffer, byteOffset, byteLength } = data;
    const isNew = !this.#uploads.has(data);
    const upload = this.#use(data, () => gl.createBuffer());
    gl.bindBuffer(target, upload.handle);
    if (isNew && byteLength <= LARGE) gl.bufferData(target, data, gl.STATIC_DRAW);
    else if (isNew) {
      gl.bufferData(target, byteLength, gl.STATIC_DRAW);
      upload.unsent = new Uint8Array(buffer, byteOffset, byteLength);
      // The first piece would wait while the GPU makes room.
      if (this.allowance < Infinity) this.allowance = 0;
    }
    while (upload.unsent?.length && this.allowance > 0) {
      const start = performance.now();
      gl.bufferSubData(target, byteLength - upload.unsent.length, upload.unsent.subarray(0, PIECE));
      upload.unsent = upload.unsent.subarray(PIECE);
      this.allowance -= performance.now() - start;
    }
    return !upload.unsent?.length;
  }

  /** Binds to the active unit. */
  bindTexture({ identity, picture, create, held }: Texture): void {
    const gl = this.#gl;
    if (held !== undefined) return gl.bindTexture(gl.TEXTURE_2D, held);
    const { handle } = this.#use(identity, () => {
      if (create) return create(gl);
      const { width, height, pixels } = picture!();
      const created = createTexture(gl, gl.RGBA8, width, height);
      gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
      return created;
    });
    gl.bindTexture(gl.TEXTURE_2D, handle);
  }

  #use(data: object, create: () => Upload['handle']): Upload {
    if (!this.#uploads.has(data)) this.#uploads.set(data, { handle: create(), users: 0 });
    return this.#hold(data);
  }

  #hold(data: object): Upload {
    const upload = this.#uploads.get(data)!;
    if (!this.#using.has(data)) upload.users++;
    this.#using.add(data);
    return upload;
  }
}

/** An empty texture, left bound, that is read without filtering. */
export function createTexture(
  gl: WebGL2RenderingContext,
  format: GLenum,
  width: number,
  height: number,
) {
  const texture = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texStorage2D(gl.TEXTURE_2D, 1, format, width, height);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
  return texture;
}
