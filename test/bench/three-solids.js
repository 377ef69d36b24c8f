// What the three.js contestants that draw a solid share.
import { glb } from '../support/models/files.mjs';
import { roughened, torus } from '../support/models/meshes.mjs';

/** A torus as a file, which every contestant loads before the timing starts. */
export function torusInput(triangles, noise = 0) {
  const mesh = roughened(torus(triangles), noise);
  return { mesh, src: URL.createObjectURL(new Blob([glb(mesh)])) };
}

export async function geometryAt(src) {
  const { GLTFLoader } = await import('three/addons/loaders/GLTFLoader.js');
  return (await new GLTFLoader().loadAsync(src)).scene.children[0].geometry;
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
        facing = dot(normalMatrix * normal, vec3(-.34, .7, .63));
        #include <clipping_planes_vertex>
      }`,
    fragmentShader: `
      #include <clipping_planes_pars_fragment>
      varying float facing;
      void main() {
        #include <clipping_planes_fragment>
        float lit = clamp(facing * .5 + .5, 0., 1.);
        float glow = .7 * lit * lit * lit * lit * lit * (1. - float(${Math.max(...color)}));
        gl_FragColor = vec4(vec3(${color}) * (.46 + .54 * lit + glow), 1.);
      }`,
    ...settings,
  });
}
