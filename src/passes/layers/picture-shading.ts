import { glsl, type Picture } from '../../frame/shaders.js';
import { scaled, type Shading, type ShadingCode } from '../../frame/shading.js';
import { clamp } from '../../geometry/vector.js';

const CODE: ShadingCode = {
  attributes: ['uvs'],
  declarations: glsl`uniform sampler2D picture; varying vec2 inPicture;`,
  vertex: glsl`inPicture = uvs;`,
  fragment: glsl`result *= texture(picture, inPicture);`,
};

/** Multiplies by the nearest texel. The mesh's `uvs` must stay within the picture. */
export const pictureShading = (picture: Picture): Shading => ({
  code: CODE,
  uniforms: { picture: { identity: picture.pixels, picture: () => picture } },
  shade(color, { attribute }) {
    const { width, height, pixels } = picture;
    const place = attribute('uvs');
    const [x, y] = [width, height].map((size, axis) =>
      clamp(Math.floor(place[axis] * size), 0, size - 1),
    );
    const at = (y * width + x) * 4;
    return scaled(
      color,
      [0, 1, 2, 3].map((channel) => pixels[at + channel] / 255),
    );
  },
});
