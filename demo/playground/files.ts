interface FileKind {
  readonly extensions: readonly string[];
  readonly samples: readonly string[];
  /** The elements that take such a file, each with the attribute. The first is the usual one. */
  readonly takers: Readonly<Record<string, string>>;
}

const FILE_KINDS: readonly FileKind[] = [
  {
    extensions: ['stl', 'obj', 'gltf', 'glb'],
    samples: ['files/valve.glb', 'files/bracket.stl'],
    takers: { 'section-model': 'src', 'stencil-outline': 'src' },
  },
  {
    extensions: ['svg', 'geojson', 'json'],
    samples: ['files/logo.svg', 'files/parks.geojson'],
    takers: { 'stencil-region': 'src', 'stencil-outline': 'src' },
  },
  {
    extensions: ['png', 'jpg', 'jpeg', 'webp', 'avif', 'gif'],
    samples: ['url(files/photo.png)', 'url(files/brush.png)'],
    takers: { 'blend-explorer': 'source', 'blend-cutter': 'destination' },
  },
];

export const EXTENSIONS = FILE_KINDS.flatMap(({ extensions }) => extensions);

export const samplesFor = (tag: string, attribute: string): string[] =>
  FILE_KINDS.filter(({ takers }) => takers[tag] === attribute).flatMap(({ samples }) => samples);

/** Whether an attribute names a file that is not one of this site's. */
export const namesOtherFile = (attribute: string, value: string): boolean =>
  (attribute === 'src' || /url\(/i.test(value)) &&
  !FILE_KINDS.some(({ samples }) => samples.includes(value));

/** Values that name a dropped file, and the same values with its address in this browser. */
const dropped = new Map<string, string>();

export const isDropped = (value: string): boolean => dropped.has(value);

/** The value that the running figure needs. */
export const withLocalAddress = (value: string): string => dropped.get(value) ?? value;

/** Holds on to a file, and says where to use it: in the current element, if that takes its kind. */
export function keepFile(file: File, currentTag: string) {
  const extension = file.name.split('.').pop()!.toLowerCase();
  const takers = FILE_KINDS.find(({ extensions }) => extensions.includes(extension))?.takers;
  if (!takers) return undefined;
  const tag = currentTag in takers ? currentTag : Object.keys(takers)[0];
  const attribute = takers[tag];
  const valueFor = (url: string) => (attribute === 'src' ? url : `url(${url})`);
  const name = encodeURIComponent(file.name);
  const value = valueFor(name);
  // The fragment puts the name in any message about the file.
  dropped.set(value, valueFor(`${URL.createObjectURL(file)}#${name}`));
  return { tag, attribute, value };
}
