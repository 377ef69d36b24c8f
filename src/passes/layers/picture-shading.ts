import { glsl, type Picture } from '../../frame/shaders.js';
import { scaled, type Shading, type ShadingCode } from '../../frame/shading.js';
import { clamp } from '../../geometry/vector.js';

const CODE: ShadingCode = {
  declarations: glsl`uniform sampler2D picture; varying vec2 inPicture;`,
  vertex: glsl`inPicture = position.xy;`,
  fragment: glsl`result *= texture(picture, inPicture);`,
};

/** Multiplies by the nearest texel. It spans the mesh's (0, 0) to (1, 1), from its top left. */
export const pictureShading = (picture: Picture): Shading => ({
  code: CODE,
  uniforms: { picture: { identity: picture.pixels, picture: () => picture } },
  shade(color, { position }) {
    const { width, height, pixels } = picture;
    const [x, y] = [width, height].map((size, axis) =>
      clamp(Math.floor(position[axis] * size), 0, size - 1),
    );
    const at = (y * width + x) * 4;
    return scaled(
      color,
      [0, 1, 2, 3].map((channel) => pixels[at + channel] / 255),
    );
  },
});
