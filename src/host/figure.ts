import { LitElement, type CSSResultGroup, type TemplateResult } from 'lit';
import type { View } from '../frame/frame.js';
import type { Viewer } from '../inspector/views/viewer.js';
import type { Probe } from '../simulation/explain.js';
import { NoWebGLError, type Shot } from '../webgl/renderer.js';
import { FAR, type Presence } from '../webgl/surface.js';
import { ColorReader } from './color-reader.js';
import { FIGURE_SETTINGS, type BufferName, type FigureSettings } from './figure-settings.js';
import { figureTemplate } from './figure-template.js';
import { presenceOf, unwatch, watch } from './page-watch.js';
import { Painter } from './painter.js';
import { PictureInput } from './picture-input.js';
import { PENDING, Resources } from './resources.js';
import type { Scene } from './scene.js';
import { SettingStore } from './setting-store.js';
import { FIGURE_STYLES } from './styles.js';
import type { SettingTable } from './values.js';

/**
 * What all figures share. A subclass lists its settings and turns their values into a Scene.
 *
 * @fires input - The reader is changing a setting. Bubbles. Never fired for a script's change.
 * @fires change - The reader has changed a setting. Bubbles. Never fired for a script's change.
 * @fires error - The figure cannot be drawn; `error` says why. Does not bubble.
 * @slot fallback - Shown only without WebGL2, as unnamed children are.
 * @csspart stage - The picture with what lies over it.
 * @csspart picture - The picture.
 * @csspart controls - The bar of controls.
 * @csspart label - A control with its label.
 * @csspart select - A list to pick from.
 * @csspart slider - A slider.
 * @csspart checkbox - A checkbox.
 * @csspart button - A button.
 * @csspart show-all - The button that unfolds panels that are taller than the room kept for them.
 * @csspart notice - A remark on the picture.
 * @csspart error - The message of a figure that cannot be drawn.
 * @cssprop [--gl-figure-accent=#3a78e0] - Sliders, checkboxes and focus rings.
 * @cssprop --gl-figure-border - Lines round controls. Default: the text colour, faint.
 * @cssprop --gl-figure-control-background - Behind controls. Default: the text colour, fainter.
 * @cssprop --gl-figure-stage-ratio - The picture's width over its height, where panels are below it.
 * @cssprop [--gl-figure-radius=6px] - Corners of controls and messages.
 * @cssprop [--gl-figure-font-size=0.875em] - Text in controls.
 */
export abstract class Figure<S extends FigureSettings = FigureSettings> extends LitElement {
  static override styles: CSSResultGroup = FIGURE_STYLES;
  /** @internal */
  static settings: SettingTable = FIGURE_SETTINGS;

  /** Shows inputs for the figure's settings, and lets the reader drag on the picture. */
  declare controls: boolean;
  /** Shows the inspector: steps, buffers, pixel history and code. */
  declare inspect: boolean;
  /** The buffer to show. Several stand side by side. */
  declare view: string | readonly BufferName[];
  /** Stops after this step, counted from 1. Default: the last. */
  declare step: number | undefined;
  /** What lies behind the colour buffer. It never enters the buffer. */
  declare background: string;
  /** Whether edges are multisampled. */
  declare antialias: 'on' | 'off' | boolean;
  /** The text alternative. Default: a sentence made from the settings. */
  declare alt: string | undefined;

  /** @internal */
  readonly store = new SettingStore((this.constructor as typeof Figure).settings);
  /** @internal */
  readonly resources = new Resources(
    () => this.refresh(),
    () => this.requestUpdate(),
  );
  /**
   * Stands between the Frame and the picture, once `step`, `view` or `inspect` has asked for it.
   * @internal
   */
  viewer?: Viewer;
  /** @internal */
  readonly painter: Painter = new Painter({
    shot: (view) => this.#shot(view),
    animated: () => !this.error && !!this.#scene?.animated?.(),
    failed: (error) => this.#drawFailed(error as Error),
  });
  /**
   * Counts changes to the children, for scenes that read them.
   * @internal
   */
  childVersion = 0;
  /**
   * What `gl-figures.css` and the figure's own styles match with `:state()`.
   * @internal
   */
  readonly states = this.attachInternals().states;

  readonly #colors = new ColorReader(() => this.refresh());
  readonly #input = new PictureInput(this.painter.picture, {
    gestures: () => this.#scene?.gestures,
    pointOf: ({ offsetX: x, offsetY: y }) => this.viewer?.toFramePoint([x, y]) ?? [x, y],
    announce: (...types) => this.announce(...types),
    touched: () => this.painter.surface.handle(),
    tapped: (point) => this.viewer?.inspector?.tapped(point),
  });
  readonly #children = new MutationObserver((records) => {
    if (records.every(({ target, attributeName }) => attributeName && target === this)) return;
    this.childVersion++;
    this.refresh();
  });
  #settings?: S;
  #scene?: Scene;
  #lastShot?: Shot;
  #stale = true;
  #waiting = false;
  #sceneError: string | null = null;
  #drawError?: Error;
  #announcedError: string | null = null;
  /** Whether a script is waiting for the figure, which makes it build even off the page. */
  #awaited = false;
  readonly #wakers: (() => void)[] = [];

  /** Turns settings into what is drawn. It runs on every change, so keep slow work in `resources`. */
  protected abstract scene(settings: S): Scene;

  /** A sentence on what the figure shows. */
  protected abstract describe(settings: S): string;

  /** A figure whose code is a chunk asks `resources` for it here, and gives the chunk's table. */
  protected settingTable(): SettingTable {
    return this.store.table;
  }

  /** Why the figure cannot be drawn, or `null`. */
  get error(): string | null {
    return this.#sceneError ?? this.#scene?.error ?? this.#drawError?.message ?? null;
  }

  /**
   * Resolves when the current settings, files included, are drawn or their error is shown.
   * Reading it makes an off-screen figure load and draw. It never rejects.
   */
  get renderComplete(): Promise<void> {
    return this.#complete(false);
  }

  /** The stored values and the history of the pixel at `x`, `y` CSS pixels from the top left. */
  async probe(x: number, y: number): Promise<Probe> {
    return this.#withPicture(async () => {
      const shot = this.viewer?.shown ?? this.#lastShot;
      return (await import('../inspector/probe.js')).probe(this, x, y, shot);
    });
  }

  /** A PNG of the picture, whether or not it is on screen. */
  async toBlob(): Promise<Blob> {
    const still = await this.#withPicture(() => this.painter.surface.snapshot());
    return new Promise((resolve) => still.toBlob((blob) => resolve(blob!)));
  }

  /** @internal */
  get childSvg(): SVGSVGElement | null {
    return this.querySelector(':scope > svg:not([slot])');
  }

  /** @internal */
  readSetting(name: string): unknown {
    return this.store.read(name);
  }

  /**
   * Builds the scene again.
   * @internal
   */
  refresh(): void {
    this.#stale = true;
    this.requestUpdate();
    this.#wakers.splice(0).forEach((wake) => wake());
  }

  /**
   * Tells the page that the reader has changed something.
   * @internal
   */
  announce(...types: ('input' | 'change')[]): void {
    for (const type of types)
      this.dispatchEvent(new Event(type, { bubbles: true, composed: true }));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#children.observe(this, {
      subtree: true,
      childList: true,
      attributes: true,
      characterData: true,
    });
    watch(this.painter.picture, {
      changed: () => this.pageChanged(),
      moved: (presence) => this.#moved(presence),
      print: () => this.#paintNow(false),
    });
    this.childVersion++;
    this.refresh();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // A move to another parent connects again at once, and should lose nothing.
    queueMicrotask(() => this.isConnected || this.leavePage());
  }

  /** The size, the pixel ratio or a preference may have changed. */
  protected pageChanged(): void {
    if (this.#colors.changed) this.refresh();
    this.requestUpdate();
    this.painter.wake();
  }

  protected leavePage(): void {
    this.#children.disconnect();
    unwatch(this.painter.picture);
    this.#input.disengage();
    this.viewer?.stop();
    this.resources.suspend();
    this.painter.stop();
    this.#stale = true;
    this.#wakers.splice(0).forEach((wake) => wake());
  }

  protected override willUpdate(): void {
    // Colours are read from the shadow root before its first render.
    if (!this.#colors.element.parentNode) this.renderRoot.append(this.#colors.element);
    if (this.#stale && (this.isConnected || this.#awaited)) this.#build();
  }

  protected override render(): TemplateResult {
    const settings = this.#settings;
    const unloaded = this.#waiting && !this.#scene;
    // gl-figures.css holds a figure's room until then.
    this.states[unloaded ? 'add' : 'delete']('loading');
    return figureTemplate(this, {
      scene: this.#scene,
      alt: settings ? settings.alt || this.#scene?.alt || this.describe(settings) : 'A figure.',
      error: this.error,
      unloaded,
      noWebGL: this.#drawError instanceof NoWebGLError,
      withControls: this.controls === true,
      swatches: this.#colors.element,
    });
  }

  protected override updated(): void {
    const message = this.error;
    if (message === this.#announcedError) return;
    this.#announcedError = message;
    if (message) this.dispatchEvent(new ErrorEvent('error', { message }));
  }

  #build(): void {
    this.#stale = this.#waiting = false;
    this.#sceneError = null;
    if (!(this.#drawError instanceof NoWebGLError)) this.#drawError = undefined;
    try {
      this.#scene = this.resources.pass(() => {
        this.store.table = this.settingTable();
        const settings = this.#colors.reading((resolve) => this.store.parse(resolve) as S);
        this.#settings = settings;
        if (settings.inspect || settings.step || `${settings.view}` !== 'color') {
          const load = () => import('../inspector/views/viewer.js');
          this.viewer ??= new (this.resources.chunk(load).Viewer)(this);
        }
        this.viewer?.prepare(settings);
        return this.scene(settings);
      });
      this.painter.invalidate();
    } catch (error) {
      if (error === PENDING) this.#waiting = true;
      else {
        this.#sceneError = (error as Error).message;
        this.painter.surface.clear();
      }
    }
  }

  #shot(whole: View): Shot | undefined {
    const scene = this.#scene;
    if (!scene || this.#sceneError) return undefined;
    const { antialias, background } = this.#settings!;
    const shotFor = (view: View) => ({
      frame: scene.frame(view),
      view,
      antialias: antialias === 'on',
      background,
    });
    return (this.#lastShot = this.viewer?.shot(whole, shotFor) ?? shotFor(whole));
  }

  #drawFailed(error: Error): void {
    this.#drawError = error;
    this.painter.surface.clear();
    this.requestUpdate();
  }

  #moved(presence: Presence): void {
    this.painter.surface.presence = presence;
    if (presence === FAR) return;
    this.#wantFiles();
    this.pageChanged();
  }

  #wantFiles(): void {
    if (this.resources.filesWanted) return;
    this.resources.filesWanted = true;
    if (this.#waiting) this.refresh();
  }

  #paintNow(force: boolean): void {
    this.performUpdate();
    this.painter.paint(force);
    this.performUpdate();
  }

  /** With `force`, even a hidden figure loads and draws. */
  async #complete(force: boolean): Promise<void> {
    // Lets the rest of the caller's changes, and the observer of the children, come first.
    await Promise.resolve();
    if (this.#colors.changed) this.refresh();
    for (;;) {
      if (force || this.checkVisibility()) this.#wantFiles();
      this.#awaited = true;
      if (this.#stale) this.requestUpdate();
      this.performUpdate();
      this.#awaited = false;
      if (!this.resources.loading) break;
      await new Promise<void>((wake) => this.#wakers.push(wake));
    }
    this.painter.surface.presence = presenceOf(this.painter.picture);
    this.#paintNow(force);
  }

  async #withPicture<T>(read: () => T | Promise<T>): Promise<T> {
    await this.#complete(true);
    try {
      if (this.error && !this.#scene?.error) throw new Error(this.error);
      return await read();
    } finally {
      if (!this.isConnected) this.leavePage();
    }
  }
}
