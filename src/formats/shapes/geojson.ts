import { GLOBE } from '../../geometry/flat/globe.js';
import { holdsBounds, joinBounds } from '../../geometry/flat/region.js';
import { groupOf, pathOf, shapesOf } from '../../geometry/flat/shape.js';
import type { Drawing, Operand, Path, Shape } from '../../geometry/flat/shape.js';
import type { Vec2 } from '../../geometry/vector.js';
import { formatCount, sentences } from '../../text/locale.js';
import { msg, str } from '../../text/messages.js';
import type { Job } from '../../util/batches.js';
import { nextTask, runAtOnce, runSliced } from '../../util/time-slicing.js';
import { hasStrayRing } from './islands.js';
import { checkLimit, parseOperation, tally } from './limits.js';
import { featuresOf } from './topojson.js';

type Members = Readonly<Record<string, unknown>>;

/** `index` counts the rings of one reading. */
type RingReader = (ring: readonly Vec2[], where: string, index: number) => Path;

const WITHOUT_AREA = ['Point', 'MultiPoint', 'LineString', 'MultiLineString'];
const WITH_AREA = [
  'Polygon',
  'MultiPolygon',
  'GeometryCollection',
  'Feature',
  'FeatureCollection',
  'Topology',
];
/** By their names in lower case. */
const TYPES = new Map([...WITH_AREA, ...WITHOUT_AREA].map((type) => [type.toLowerCase(), type]));

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new Error(
      msg(str`The file is not valid JSON, or is cut short (${(cause as Error).message}).`),
      {
        cause,
      },
    );
  }
}

/** A place in the data, as an author would write it. */
const pathText = (where: string) => where.replace(/^\./, '');

function refuse(where: string, value: unknown, rule: string): never {
  const brief = (item: unknown) => {
    if (typeof item === 'string') return JSON.stringify(item.slice(0, 40));
    return Array.isArray(item) ? '[…]' : item && typeof item === 'object' ? '{…}' : String(item);
  };
  const shown = Array.isArray(value)
    ? `[${value.slice(0, 4).map(brief).join(', ')}]`
    : brief(value);
  const path = pathText(where);
  const problem = !path
    ? msg(str`The value is ${shown}.`)
    : value === undefined
      ? msg(str`${path} is missing.`)
      : msg(str`${path} is ${shown}.`);
  throw new Error(sentences(problem, rule));
}

function listAt(where: string, value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : refuse(where, value, msg('It must be an array.'));
}

function readPosition(where: string, position: unknown): Vec2 {
  // Data that came through a spreadsheet often has its numbers in quotes.
  const unquoted = (value: unknown) => (typeof value === 'string' && value.trim() ? +value : value);
  const [x, y] = (Array.isArray(position) ? position.slice(0, 2).map(unquoted) : []) as number[];
  if (Number.isFinite(x) && Number.isFinite(y)) return [x, y];
  return refuse(where, position, msg('It must be a pair of finite numbers, [x, y].'));
}

function readRing(ring: readonly Vec2[], where: string): Path {
  const points = new Float64Array(ring.length * 2);
  for (let i = 0; i < ring.length; i++) {
    let x = ring[i]?.[0];
    let y = ring[i]?.[1];
    if (!Number.isFinite(x) || !Number.isFinite(y))
      [x, y] = readPosition(`${where}[${i}]`, ring[i]);
    points[2 * i] = x;
    points[2 * i + 1] = y;
  }
  return pathOf([{ points }]);
}

function isUnchanged(ring: readonly Vec2[], { contours: [{ points }] }: Path): boolean {
  if (points.length !== ring.length * 2) return false;
  for (let i = 0; i < ring.length; i++) {
    const position = ring[i];
    if (position?.[0] !== points[2 * i] || position[1] !== points[2 * i + 1]) return false;
  }
  return true;
}

function nameOf({ properties, id }: Members): string | undefined {
  const { name, NAME, title } = (properties ?? {}) as Members;
  return [name, NAME, title, id].find((each): each is string => typeof each === 'string');
}

const asOne = (parts: Operand[], name?: string): Operand[] =>
  parts.length ? [[groupOf('union', shapesOf(parts)), name]] : [];

/** One reading of GeoJSON, or of arrays of GeoJSON and `{ op, shapes }` groups. */
class Reading {
  readonly rings: Path[] = [];
  readonly #skipped: string[] = [];
  readonly #withIslands: string[] = [];
  readonly #ancestors = new Set<unknown>();
  readonly #ringFor: RingReader;
  readonly #layer?: string;
  #vertices = 0;
  #visits = 0;

  /** `layer` is the one object of a topology to read. */
  constructor(ringFor: RingReader, layer?: string) {
    this.#ringFor = ringFor;
    this.#layer = layer;
  }

  *drawingOf(data: unknown): Job<Drawing> {
    const operands = yield* this.#operandsAt('', data);
    checkLimit('operands', operands.length);
    const [island, count] = [this.#withIslands[0], this.#withIslands.length];
    const strayRings =
      count === 1
        ? msg(
            str`A ring of ${island} lies outside its polygon or in a hole, where it draws nothing.`,
          )
        : msg(
            str`${formatCount(count)} polygons, first ${island}, have a ring that lies outside them or in a hole, where it draws nothing.`,
          );
    return {
      operands: shapesOf(operands),
      names: operands.map(([, name]) => name),
      yUp: true,
      notices: [
        this.#skipped.length && msg(str`Cannot fill ${tally(this.#skipped)}.`),
        count &&
          sentences(strayRings, msg('An island needs a polygon of its own, in a MultiPolygon.')),
      ].filter((notice) => notice !== 0),
    };
  }

  *#polygonAt(where: string, value: unknown): Job<Shape> {
    const rings: Path[] = [];
    for (const [i, each] of listAt(where, value).entries()) {
      const ring = listAt(`${where}[${i}]`, each) as Vec2[];
      checkLimit('vertices', (this.#vertices += ring.length));
      checkLimit('parts', this.rings.length + 1);
      rings.push(this.#ringFor(ring, `${where}[${i}]`, this.rings.length));
      if (this.rings.push(rings[i]) % 64 === 0 || ring.length > 500) yield;
    }
    if (rings[1] && hasStrayRing(rings)) this.#withIslands.push(pathText(where));
    return groupOf('difference', rings);
  }

  #listed(where: string, item: Members, member: string): Job<Operand[]> {
    return this.#operandsAt(`${where}.${member}`, listAt(`${where}.${member}`, item[member]));
  }

  *#objectAt(where: string, item: Members): Job<Operand[]> {
    const { coordinates, translate } = item;
    const type = TYPES.get(String(item.type).trim().toLowerCase()) ?? item.type;
    const at = `${where}.coordinates`;

    if (type === 'FeatureCollection') return yield* this.#listed(where, item, 'features');
    if (type === 'GeometryCollection') return asOne(yield* this.#listed(where, item, 'geometries'));
    if (type === 'Feature') {
      if (item.geometry == null) return [];
      return asOne(yield* this.#operandsAt(`${where}.geometry`, item.geometry), nameOf(item));
    }
    if (type === 'Polygon') return [[yield* this.#polygonAt(at, coordinates)]];
    if (type === 'MultiPolygon') {
      const polygons: Shape[] = [];
      for (const [i, each] of listAt(at, coordinates).entries())
        polygons.push(yield* this.#polygonAt(`${at}[${i}]`, each));
      return [[groupOf('union', polygons)]];
    }
    if (type === 'Topology')
      return yield* this.#operandsAt(`${where}.geometries`, yield* featuresOf(item, this.#layer));
    if (WITHOUT_AREA.includes(type as string)) {
      this.#skipped.push(type as string);
      return [];
    }
    if (!('shapes' in item || 'op' in item)) {
      refuse(
        `${where}.type`,
        type,
        msg('It must be a GeoJSON type, such as Polygon, Feature or FeatureCollection.'),
      );
    }
    const op = parseOperation(item.op, pathText(`${where}.op`));
    const offset = translate == null ? undefined : readPosition(`${where}.translate`, translate);
    const parts = yield* this.#operandsAt(`${where}.shapes`, item.shapes);
    return [[groupOf(op, shapesOf(parts), offset), parts.length === 1 ? parts[0][1] : undefined]];
  }

  *#operandsAt(where: string, item: unknown): Job<Operand[]> {
    if (!item || typeof item !== 'object')
      refuse(where, item, msg('It must be GeoJSON or { op, shapes }.'));
    const ancestors = this.#ancestors;
    if (ancestors.has(item)) throw new Error(msg('A group contains itself.'));
    ancestors.add(item);
    // A level is two of these: a group and its array. A part is two: a feature and its geometry.
    checkLimit('depth', ancestors.size / 2 - 1);
    checkLimit('parts', ++this.#visits / 2);
    let operands: Operand[] = [];
    if (!Array.isArray(item)) operands = yield* this.#objectAt(where, item as Members);
    else {
      for (let i = 0; i < item.length; i++) {
        if (!(i in item)) continue;
        for (const each of yield* this.#operandsAt(`${where}[${i}]`, item[i])) operands.push(each);
      }
    }
    ancestors.delete(item);
    return operands;
  }
}

/**
 * Makes a reader for one figure's `shapes`. A ring whose coordinates are as in its last call gives
 * the same Path, and so is not prepared again.
 */
export function geoJsonReader(): (data: unknown) => Drawing {
  const byIdentity = new WeakMap<object, Path>();
  let lastRings: Path[] = [];
  const ringFor: RingReader = (ring, where, index) => {
    // Scripts move coordinates in place, and frameworks copy them: only the values can tell.
    const known = byIdentity.get(ring) ?? lastRings[index];
    const path = known && isUnchanged(ring, known) ? known : readRing(ring, where);
    byIdentity.set(ring, path);
    return path;
  };
  return (data) => {
    const reading = new Reading(ringFor);
    const drawing = runAtOnce(reading.drawingOf(data));
    lastRings = reading.rings;
    return drawing;
  };
}

/** Reads a file's text. It throws an Error whose message names the cause. */
export async function readDrawing(
  text: string,
  signal?: AbortSignal,
  fragment = '',
): Promise<Drawing> {
  const data = parseJson(text);
  await nextTask();
  signal?.throwIfAborted();
  const reading = new Reading(readRing, fragment.slice(1));
  const drawing = await runSliced(reading.drawingOf(data), signal);
  return { ...drawing, fitsGlobe: holdsBounds(GLOBE, joinBounds(drawing.operands)) };
}
