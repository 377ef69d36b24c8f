// The CSS that bears on an SVG's shapes, and how it is made safe to hand to the browser.

/** Those whose computed value is read. Each is also an attribute. */
const COMPUTED = [
  ...(['color', 'display', 'visibility', 'overflow', 'opacity', 'font-size'] as const),
  ...(['fill', 'fill-rule', 'fill-opacity', 'clip-rule', 'paint-order', 'vector-effect'] as const),
  ...(['stroke', 'stroke-opacity', 'stroke-width', 'stroke-linecap', 'stroke-linejoin'] as const),
  ...(['stroke-miterlimit', 'stroke-dasharray', 'stroke-dashoffset'] as const),
  ...(['marker-start', 'marker-mid', 'marker-end', 'stop-color', 'stop-opacity'] as const),
  'mask-type',
] as const;

/**
 * Those whose text is read, after the cascade has picked it. Their computed values need a layout,
 * lose digits, or would be fetched, so they travel as custom properties.
 */
export const AS_WRITTEN = [
  ...(['transform', 'transform-origin', 'transform-box', 'translate', 'rotate', 'scale'] as const),
  ...(['d', 'x', 'y', 'width', 'height', 'cx', 'cy', 'r', 'rx', 'ry'] as const),
  ...(['clip-path', 'mask', 'mask-image', 'mask-mode', 'filter', 'mix-blend-mode'] as const),
  ...(['animation-name', 'offset-path', 'background-color'] as const),
] as const;

export type Computed = (typeof COMPUTED)[number];
export type AsWritten = (typeof AS_WRITTEN)[number];

export const CARRIERS: Readonly<Record<string, string>> = Object.fromEntries(
  AS_WRITTEN.map((name) => [name, `--written-${name}`]),
);

const KEPT = new Set<string>(COMPUTED);
const CARRIED = new Set<string>(AS_WRITTEN);
/** A declaration lists only longhands, which are empty where the shorthand holds a `var()`. */
const SHORTHANDS = new Map([
  ['overflow-x', 'overflow'],
  ['mask-image', 'mask'],
]);

/** What a reference to another file becomes. It names nothing, so a notice tells of it. */
const ELSEWHERE = 'url(#)';

/** The value with no address of a file, and with variables that the page's cannot reach. */
export function safeValue(value: string): string {
  const safe = value
    .replace(/url\((?!\s*['"]?#)[^)]*\)?/gi, ELSEWHERE)
    .replace(/(?<=var\(\s*)--/gi, '--own-');
  // An escape could spell `url`.
  return /\\.*\(/s.test(safe) ? ELSEWHERE : safe;
}

export const isComputed = (name: string): boolean => KEPT.has(name);

/** Leaves only what bears on shapes, safe to apply, and adds its names to `declared`. */
export function sanitize(style: CSSStyleDeclaration, declared: Set<string>): void {
  const names = [...style].flatMap((name) => [name, SHORTHANDS.get(name) ?? []].flat());
  const kept = names.flatMap((name) => {
    const isVariable = name.startsWith('--');
    const value =
      (isVariable || KEPT.has(name) || CARRIED.has(name)) && style.getPropertyValue(name);
    if (!value) return [];
    const as = isVariable ? `--own-${name.slice(2)}` : KEPT.has(name) ? name : CARRIERS[name];
    return [[as, safeValue(value), style.getPropertyPriority(name)]];
  });
  style.cssText = '';
  for (const [name, value, priority] of kept) {
    declared.add(name);
    style.setProperty(name, value, priority);
  }
}
