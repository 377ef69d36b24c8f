import type { DrawKind } from '../../frame/draw.js';
import { glsl, type Shaders } from '../../frame/shaders.js';
import { msg } from '../../text/messages.js';
import { FACE_COLORS, FIND_CUBE, gridCandidates, latticeInputs } from './find-cube.js';
import { cubeSequence, type GridDraw } from './lattice.js';
import { focalOf, pixelRays } from './rays.js';

/** In pixels. Smoothing its edges would give a smaller cube more than its area, so it is sampled. */
const MIN_SMOOTH_SIDE = 1.25;

const SHADERS: Shaders = {
  vertex:
    FIND_CUBE +
    glsl`
    uniform vec2 size;
    uniform mat3 rays;
    uniform float margin;
    flat out vec3 offset;
    // The pixels that a length of 1 spans at the cube's centre.
    flat out float scale;
    #ifdef CELLS
    flat out vec4 cellColor;
    #endif
    void main() {
      findCube(gl_VertexID);
      vec4 color = faceColor(0), clip = transform * vec4(centre, 1.);
      offset = centre - eye;
      scale = 1. / (length(rays[0]) * clip.w);
      #ifdef CELLS
      cellColor = color;
      #endif

      // A square that holds the cube's projection.
      vec2 middle = clip.xy / clip.w, reach = vec2(0.);
      float nearest = clip.w;
      for (int axis = 0; axis < 3; axis++) {
        reach += abs(transform[axis].xy - middle * transform[axis].w) * .5;
        nearest -= abs(transform[axis].w) * .5;
      }
      reach = reach / nearest + margin / size;
      gl_PointSize = max(max(reach.x * size.x, reach.y * size.y), 1.);
      // GL may drop a point whose centre is off the picture, so bring it just inside.
      bool shows = color.a > 0. && all(lessThan(abs(middle) - reach, vec2(1.)));
      gl_Position = vec4(clamp(middle, .1 / size - 1., 1. - .1 / size), shows ? 0. : 2., 1.);
    }`,
  fragment:
    FACE_COLORS +
    glsl`
    uniform mat3 rays;
    uniform vec2 depthOf;
    uniform float alpha;
    flat in vec3 offset;
    flat in float scale;
    #ifdef CELLS
    flat in vec4 cellColor;
    #endif
    out vec4 result;
    vec3 ray;
    float hit;
    // How much of a pixel the cube's face across each axis covers, by the ray through one point.
    vec3 facesAt(vec2 point) {
      // Where the ray enters and leaves the cube's slab on each axis.
      ray = rays * vec3(point, 1.) + 1e-12;
      vec3 perUnit = 1. / ray;
      vec3 enter = offset * perUnit - abs(perUnit) * .5, leave = enter + abs(perUnit);
      hit = max(max(enter.x, enter.y), enter.z);
      #ifdef SMOOTH
      // Scales a difference between two axes' distances to pixels from the edge between them.
      vec3 a = ray.yzx, b = ray.zxy;
      vec3 toPixels = abs(a * b) * inversesqrt(a * a + b * b) * scale;
      vec3 within = clamp(min(leave.yzx - enter.zxy, leave.zxy - enter.yzx) * toPixels + .5, 0., 1.);
      vec3 first = clamp((enter.yzx - enter.zxy) * toPixels + .5, 0., 1.);
      vec3 faces = first.zxy * (1. - first.yzx) + 1e-6;
      return faces * (within.x * within.y * within.z / (faces.x + faces.y + faces.z));
      #else
      vec3 faces = hit == enter.x ? vec3(1., 0., 0.) : hit == enter.y ? vec3(0., 1., 0.) : vec3(0., 0., 1.);
      return faces * step(hit, min(min(leave.x, leave.y), leave.z));
      #endif
    }
    void main() {
      vec2 point = gl_FragCoord.xy;
      #ifdef SAMPLED
      // The places of GL's four samples.
      vec2 a = vec2(.375, -.125), b = vec2(.125, .375);
      vec3 faces = (facesAt(point + a) + facesAt(point - a) + facesAt(point + b) + facesAt(point - b)) * .25;
      #else
      vec3 faces = facesAt(point);
      #endif
      float cover = faces.x + faces.y + faces.z;
      if (cover == 0.) discard;
      #ifdef CELLS
      result = cellColor * cover;
      #else
      result = alpha * vec4(
        faces.x * (ray.x < 0. ? faceColors[0] : faceColors[1]) +
        faces.y * (ray.y < 0. ? faceColors[2] : faceColors[3]) +
        faces.z * (ray.z < 0. ? faceColors[4] : faceColors[5]), cover);
      #endif
      gl_FragDepth = depthOf.x + depthOf.y / hit;
    }`,
};

/**
 * Draws each cube as one point, whose shader finds the face under each pixel. The fragments,
 * their order, the depth test and the blend are those of the six triangles that it replaces.
 */
export const CUBE_SPRITES: DrawKind<GridDraw> = {
  extent: ({ cubes }) => ({ primitive: 'points', ranges: [0, cubes] }),
  inputs(draw, { viewport, smoothing }) {
    const { defines, uniforms } = latticeInputs(draw);
    const isTiny = focalOf(draw, viewport) < MIN_SMOOTH_SIDE * draw.transform[15];
    return {
      shaders: SHADERS,
      defines: { ...defines, [isTiny ? 'SAMPLED' : 'SMOOTH']: smoothing },
      uniforms: {
        ...uniforms,
        ...pixelRays(draw, viewport),
        size: [viewport.width, viewport.height],
        margin: smoothing ? 1.2 : 0.2,
      },
    };
  },
  candidates: (draw, sampler) =>
    gridCandidates(draw, sampler).map((face) => ({ ...face, isRayCast: true })),
  remark: () =>
    msg('Submits one point for each cube, whose shader finds the face under each pixel.'),
  sequence: cubeSequence,
};
