import type { Mesh, Ranges } from '../geometry/mesh.js';
import type { Cut } from '../geometry/solid/cut.js';
import type { Mat4, Vec3 } from '../geometry/vector.js';
import type { PipelineState, Rgba } from './state.js';

/**
 * A figure as plain data. The buffers start at colour (0, 0, 0, 0), depth 1 and stencil 0.
 * The renderer runs a Frame and the inspector reads it; neither knows what made it.
 */
export interface Frame {
  readonly steps: readonly Step[];
  /** No colour that it stores exceeds its alpha, so a canvas can hold the buffer as it is. */
  readonly premultiplied?: boolean;
  /** Its shaders antialias its edges, so it needs no multisampling. */
  readonly smoothsItself?: boolean;
}

export type Step = DrawStep | ClearStep;

export interface DrawStep {
  readonly kind: 'draw';
  /** A sentence for the reader on what the step is for. */
  readonly caption: string;
  /** Share one object between steps with the same state: the renderer then skips comparing. */
  readonly state: PipelineState;
  readonly draws: readonly Draw[];
}

/** Clears the buffers that have a value here, through the state's write masks. */
export interface ClearStep {
  readonly kind: 'clear';
  readonly caption: string;
  readonly state: PipelineState;
  readonly color?: Rgba;
  readonly depth?: number;
  readonly stencil?: number;
}

export type Draw = MeshDraw | GridDraw;

/** RGBA bytes, top row first. Like a mesh's arrays, they must not change once drawn. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array;
}

/**
 * Triangles. A fragment is `color` × vertex colour × picture, then shaded and hatched, and
 * reaches the blend just so: nothing premultiplies it on the way.
 */
export interface MeshDraw {
  readonly kind: 'mesh';
  /** What the pixel history calls it, such as `cap` or `shape 2`. */
  readonly name: string;
  readonly mesh: Mesh;
  /** Default: every triangle. */
  readonly ranges?: Ranges;
  /** To clip space. */
  readonly transform: Mat4;
  /** Default: white. */
  readonly color?: Rgba;
  /** Spans the mesh's (0, 0) to (1, 1), top left to bottom right. The nearest texel is used. */
  readonly picture?: Picture;
  /** Towards the light, in the mesh's coordinates. Default: unlit. */
  readonly light?: Vec3;
  /** Section lines, which cross this vector once for each unit of its dot with the position. */
  readonly hatch?: Vec3;
  /** Set on the pieces of a cut mesh, so that the history can tell what was clipped away. */
  readonly cutFrom?: {
    readonly mesh: Mesh;
    /** The triangles of `mesh` that were put to the cut. */
    readonly ranges: Ranges;
    readonly cut: Cut;
    /** The triangle of `mesh` that each piece came from. */
    readonly sources: readonly number[];
  };
}

/** A lattice of unit cubes about the origin, with premultiplied colours. See `grid.ts`. */
export interface GridDraw {
  readonly kind: 'grid';
  /** `sprites`: a point for each cube, which covers the pixels whose centres' rays hit it. */
  readonly primitive: 'triangles' | 'sprites';
  readonly counts: Vec3;
  readonly spacing: number;
  readonly transform: Mat4;
  /** In the lattice's coordinates. Decides which three faces of each cube are submitted. */
  readonly eye: Vec3;
  /** `index`: x fastest. `far-to-near`: by the vertex shader. Else each cube's index in turn. */
  readonly order: 'index' | 'far-to-near' | Uint32Array;
  /** How many cubes to draw, from the start of that order. */
  readonly cubes: number;
  readonly alpha: number;
  /** RGBA bytes for each cube in index order, in place of the face colours and `alpha`. */
  readonly cells?: Uint8Array;
}

/** The picture that a Frame is made for. */
export interface View {
  /** In device pixels. */
  readonly width: number;
  readonly height: number;
  /** Device pixels for each CSS pixel. */
  readonly pixelRatio: number;
}

/** What shows behind the colour buffer. The colour is not premultiplied. */
export type Background = Rgba | 'checker';
