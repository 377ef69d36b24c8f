// What the three.js contestants that draw a solid share.
import { glb } from '../models/files.mjs';
import { torus } from '../models/meshes.mjs';

/** A torus as arrays for three.js, and as a file for us. */
export function torusInput(triangles) {
  const mesh = torus(triangles);
  return { mesh, src: URL.createObjectURL(new Blob([glb(mesh)])) };
}

export function geometryOf(THREE, { positions, normals, indices }) {
  return new THREE.BufferGeometry()
    .setAttribute('position', new THREE.BufferAttribute(positions, 3))
    .setAttribute('normal', new THREE.BufferAttribute(normals, 3))
    .setIndex(new THREE.BufferAttribute(indices, 1));
}

/** Our shading, which is cheaper than any of three.js's own lit materials. */
export function shadedMaterial(THREE, color, settings) {
  return new THREE.ShaderMaterial({
    clipping: true,
    vertexShader: `
      #include <clipping_planes_pars_vertex>
      varying float facing;
      void main() {
        vec4 mvPosition = modelViewMatrix * vec4(position, 1.);
        gl_Position = projectionMatrix * mvPosition;
        facing = dot(normalMatrix * normal, vec3(-.36, .6, .71));
        #include <clipping_planes_vertex>
      }`,
    fragmentShader: `
      #include <clipping_planes_pars_fragment>
      varying float facing;
      void main() {
        #include <clipping_planes_fragment>
        float lit = clamp(facing * .5 + .5, 0., 1.);
        gl_FragColor = vec4(vec3(${color}) * (.3 + .7 * lit * lit), 1.);
      }`,
    ...settings,
  });
}
