import type { Group } from '../../geometry/repair/surface.js';
import { msg, str } from '../../text/messages.js';
import { withRoom } from '../../util/batches.js';
import { checkLimit, MAX_VERTICES } from './model.js';
import type { Faces } from './obj-faces.js';
import { LOWER_CASE, type Scanner } from './scanner.js';

const [F, G, L, M, N, O, P, T, U, V] = [...'fglmnoptuv'].map((letter) => letter.charCodeAt(0));

/** What exporters call a group that has no name. */
const NAMELESS = /^(default|\(null\)|)$/i;

/** A material, which lasts until the next. */
export interface MaterialUse {
  readonly firstFace: number;
  readonly name: string;
}

/** Collects the statements of an OBJ file. */
export class ObjParser implements Faces {
  positions = new Float64Array(3072);
  vertexCount = 0;
  colors?: Float32Array;
  normals = new Float32Array(0);
  normalCount = 0;
  corners = new Uint32Array(3072);
  cornerNormals = new Uint32Array(0);
  cornerCount = 0;
  faceEnds = new Uint32Array(1024);
  faceCount = 0;
  readonly groups: Group[] = [];
  /** By the groups' parts. */
  readonly names: string[] = [];
  hasLines = false;
  /** How many vertices there were at the last face, and where in the file that ends. */
  verticesAtLastFace = 0;
  lastFaceEnd = 0;

  /** What follows each `mtllib`. */
  readonly libraries = new Set<string>();
  readonly uses: MaterialUse[] = [];
  uvs = new Float32Array(0);
  uvCount = 0;
  /** Counted from 1, or 0 for a corner that has none. */
  cornerUvs = new Uint32Array(0);
  /** Texture coordinates are of no use without a library, so they are skipped until one is named. */
  readsUvs = false;
  hasSkippedUvs = false;

  /** The parts of the current object, by group name. */
  private readonly parts = new Map<string, number>();
  private nextName: string | undefined = '';
  private objectName = '';
  private readonly text: Scanner;
  /** A corner's vertex, texture coordinates and normal. */
  private readonly fields = new Float64Array(3);

  constructor(text: Scanner) {
    this.text = text;
  }

  private get triangleCount(): number {
    return this.cornerCount - this.faceCount * 2;
  }

  readStatement(): void {
    const { text } = this;
    const first = text.peek() | LOWER_CASE;
    if (text.atBreak(1)) {
      text.at++;
      if (first === V) this.readVertex();
      else if (first === F) this.readFace();
      else if (first === O || first === G) this.nameNextPart(first === O);
      else if (first === L || first === P) this.hasLines = true;
    } else if (first === V && (text.peek(1) | LOWER_CASE) === N && text.atBreak(2)) {
      text.at += 2;
      this.readNormal();
    } else if (first === V && (text.peek(1) | LOWER_CASE) === T && text.atBreak(2)) {
      text.at += 2;
      if (this.readsUvs) this.readUv();
      else this.hasSkippedUvs = true;
    } else if (first === M || first === U) {
      this.readMaterialStatement();
    }
    text.skipLine();
  }

  private readVertex(): void {
    const { text } = this;
    const at = this.vertexCount++ * 3;
    checkLimit('vertices', this.vertexCount);
    if (at === this.positions.length) this.positions = withRoom(this.positions, at + 3);
    for (let axis = 0; axis < 3; axis++) this.positions[at + axis] = text.number();
    if (!text.nextInLine()) return;
    // One more number is a weight, which only curves use. Three are a colour.
    const red = text.number();
    if (!text.nextInLine()) return;
    this.colors = withRoom(this.colors ?? new Float32Array(0), this.vertexCount * 4);
    const color = (this.vertexCount - 1) * 4;
    this.colors[color] = red;
    this.colors[color + 1] = text.number();
    this.colors[color + 2] = text.number();
    this.colors[color + 3] = 1;
  }

  private readNormal(): void {
    const { text } = this;
    const at = this.normalCount++ * 3;
    if (at === this.normals.length) this.normals = withRoom(this.normals, at + 3);
    // Exporters write "nan" for the normal of a collapsed face. That is no reason to refuse a file.
    for (let axis = 0; axis < 3; axis++) this.normals[at + axis] = text.numberOrNaN();
  }

  private readUv(): void {
    const at = this.uvCount++ * 2;
    checkLimit('vertices', this.uvCount);
    if (at === this.uvs.length) this.uvs = withRoom(this.uvs, at + 2);
    for (let axis = 0; axis < 2; axis++) this.uvs[at + axis] = this.text.numberOrNaN() || 0;
  }

  private readMaterialStatement(): void {
    const keyword = this.text.keyword();
    const name = this.text.name();
    if (keyword === 'usemtl') this.uses.push({ firstFace: this.faceCount, name });
    if (keyword !== 'mtllib' || !name) return;
    this.libraries.add(name);
    this.readsUvs = true;
  }

  private readFace(): void {
    const { text, fields } = this;
    const start = this.cornerCount;
    if (this.nextName !== undefined) this.startPart(this.nextName);
    while (text.nextInLine()) {
      const corner = this.cornerCount++;
      const isValid = text.integers(fields);
      const given = fields[0];
      const vertex = given < 0 ? this.vertexCount + given : given - 1;
      if (vertex < 0 || vertex >= MAX_VERTICES)
        text.fail((line) => msg(str`A face names no vertex in line ${line}.`));
      if (!isValid) text.fail((line) => msg(str`A face is not valid in line ${line}.`));
      if (corner === this.corners.length) this.corners = withRoom(this.corners, corner + 1);
      this.corners[corner] = vertex;
      if (fields[1] && this.readsUvs) this.setCornerUv(corner, fields[1]);
      if (fields[2]) this.setCornerNormal(corner, fields[2]);
    }
    if (this.cornerCount - start < 3) {
      if (text.at >= text.bytes.length)
        text.fail((line) => msg(str`A face has too few vertices in line ${line}.`));
      this.cornerCount = start;
      return;
    }
    if (this.faceCount === this.faceEnds.length)
      this.faceEnds = withRoom(this.faceEnds, this.faceCount + 1);
    this.faceEnds[this.faceCount++] = this.cornerCount;
    this.verticesAtLastFace = this.vertexCount;
    this.lastFaceEnd = text.at;
    checkLimit('triangles', this.triangleCount);
  }

  private setCornerNormal(corner: number, index: number): void {
    if (corner >= this.cornerNormals.length)
      this.cornerNormals = withRoom(this.cornerNormals, this.corners.length);
    this.cornerNormals[corner] = index < 0 ? this.normalCount + index + 1 : index;
  }

  private setCornerUv(corner: number, index: number): void {
    if (corner >= this.cornerUvs.length)
      this.cornerUvs = withRoom(this.cornerUvs, this.corners.length);
    this.cornerUvs[corner] = index < 0 ? this.uvCount + index + 1 : index;
  }

  private nameNextPart(isObject: boolean): void {
    const name = this.text.name();
    this.nextName = isObject ? '' : name;
    if (!isObject) return;
    this.parts.clear();
    this.objectName = name;
  }

  /** Waits for a face, because exporters also name groups that hold none. */
  private startPart(name: string): void {
    if (!this.parts.has(name))
      this.parts.set(name, this.names.push(NAMELESS.test(name) ? this.objectName : name) - 1);
    this.groups.push({ first: this.triangleCount, part: this.parts.get(name)! });
    this.nextName = undefined;
  }
}
