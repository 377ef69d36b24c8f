import type { Interest } from '../../formats/load-file.js';
import type { ColorResolver } from '../settings/values.js';

/**
 * All that a scene may use of its figure. It is the same object for the figure's whole life.
 * While something loads, `keep`, `file` and `chunk` throw, and the scene is built again later.
 */
export interface SceneContext<S, Work = object> {
  /** What `make` gave, made again only when an input changes. */
  keep<T>(
    name: string,
    inputs: readonly unknown[],
    make: (interest: Interest) => T | Promise<T>,
  ): T;
  /** What `load` gave for an author's file. It waits until the figure is near the screen. */
  file<T, Source>(
    name: string,
    source: Source,
    load: (source: Source, interest: Interest) => Promise<T>,
  ): T;
  /** Code that only some inputs need. Each call must pass the same function. */
  chunk<T>(load: () => Promise<T>): T;
  /** The same for code that the picture can do without. Undefined until it has come. */
  optionalChunk<T>(load: () => Promise<T>): T | undefined;
  /** A CSS colour where the figure stands. The scene is built again when the theme changes it. */
  readonly color: ColorResolver;
  /** A new list whenever anything within them changes. */
  readonly children: readonly ChildNode[];

  /** The settings without the reader's changes. */
  readonly authored: S;
  /** Whether a setting has been given, and is not just its default. */
  isGiven(name: keyof S): boolean;
  /** Changes whenever the author gives a setting anew, even as the same array. */
  revision(name: keyof S): number;
  /** What a setting's property gives now. */
  read(name: keyof S & string): unknown;
  /** What the reader's layer holds now. */
  edited<Name extends keyof Work>(name: Name): Work[Name] | undefined;

  /**
   * Records what the reader has done. A setting takes what its property would, and builds the
   * scene again. Other work only draws it again.
   */
  edit(changes: Partial<Record<keyof S, unknown>> | Partial<Work>): void;
  /** Records a choice that the reader made on another figure, which fires the events. */
  adopt(name: keyof S & string, value: unknown): void;
  /** Takes back what the reader has done. */
  revert(...names: (keyof S | keyof Work)[]): void;
  /** Builds the scene again, for a Frame that has found out something new. */
  rebuild(): void;
  /** Draws the picture again. */
  redraw(): void;
  /** Renders the controls, the overlay and the text alternative again. */
  rerender(): void;
  /** The same once something has been read back. `renderComplete` waits for it, so it must not reject. */
  rerenderAfter(reading: Promise<unknown>): void;
}
