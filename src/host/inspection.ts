// How a figure and its inspector, which is loaded only when asked for, see each other.
import type { CSSResult } from 'lit';
import type { View } from '../frame/frame.js';
import type { Vec2 } from '../geometry/vector.js';
import type { Probe } from '../simulation/explain.js';
import type { Renderer, Shot } from '../webgl/renderer.js';
import type { FigureSettings } from './settings/common.js';
import type { Setting } from './settings/values.js';

/** A setting as markup would give it. */
export interface StatedSetting {
  readonly name: string;
  readonly setting: Setting<unknown>;
  readonly value: unknown;
}

/** All that the inspector may use of a figure. */
export interface Inspected {
  readonly picture: HTMLElement;
  /** Runs `work` where the figure's meshes are already uploaded. */
  withRenderer<T>(work: (renderer: Renderer) => T): T;
  toBlob(): Promise<Blob>;
  /** The element, to be read only, and the settings that would repeat its picture. */
  source(): { readonly element: Element; readonly settings: readonly StatedSetting[] };
  isAnimating(): boolean;
  pause(): void;
  /** What a setting's property gives. */
  read(name: string): unknown;
  /** Records the reader's choice. */
  edit(changes: { view?: string; step?: number }): void;
  /** Fires the figure's events for edits that no control or gesture is about to. */
  announce(isDone: boolean): void;
  redraw(): void;
  rerender(): void;
}

/** Stands between a figure's Frame and its picture, for `view`, `step` and `inspect`. */
export interface Inspection {
  readonly styles: readonly CSSResult[];
  /** The figure's own shot in each panel of the picture. */
  readonly shown?: Shot;
  follow(settings: FigureSettings): void;
  /** What to show in `whole`, given what makes the figure's own shot at any size. */
  shot(whole: View, shotFor: (view: View) => Shot): Shot;
  /** The top left of the panel at a point, in CSS pixels. */
  panelAt(point: Vec2): Vec2;
  tapped?(point: Vec2): void;
  /** These two return Lit templates, for over the picture and below it. */
  overlay(): unknown;
  panels?(): unknown;
  stop(): void;
}

type LoadInspection = () => Promise<new (figure: Inspected) => Inspection>;

/** The host imports none of the inspector, and is handed this. */
export interface InspectorLoader {
  readonly withoutPanels: LoadInspection;
  readonly withPanels: LoadInspection;
  readonly probe: () => Promise<(figure: Inspected, x: number, y: number, shot?: Shot) => Probe>;
}
