import { adoptStyles, LitElement } from 'lit';
import type { CSSResult, CSSResultGroup, TemplateResult } from 'lit';
import type { View } from '../frame/frame.js';
import type { Probe } from '../simulation/explain.js';
import { memo } from '../util/memo.js';
import { NoWebGLError, type Shot } from '../webgl/renderer.js';
import { FAR, type Presence } from '../webgl/surface.js';
import { Animator } from './animation.js';
import type { Definition } from './definition.js';
import type { Inspected, Inspection, InspectorLoader } from './inspection.js';
import type { Interaction } from './interaction/interaction.js';
import { presenceOf, unwatch, watch } from './page/page-watch.js';
import { Painter } from './painter.js';
import { SceneBuilder } from './scene/builder.js';
import { loadChunk, preload } from './scene/resources.js';
import type { BufferName, FigureSettings } from './settings/common.js';
import { attributeOf } from './settings/values.js';
import { FIGURE_STYLES } from './styles.js';
import { figureTemplate } from './template.js';

const loadInteraction = async () => (await import('./interaction/interaction.js')).Interaction;

/**
 * What all figures share. A subclass declares its properties, and is then given to `define`.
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
export abstract class Figure extends LitElement {
  static override styles: CSSResultGroup = FIGURE_STYLES;
  /** @internal */
  static definition: Definition;
  static #inspector: InspectorLoader;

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

  readonly #definition = (this.constructor as typeof Figure).definition;
  /** What `gl-figures.css` and the figure's own styles match with `:state()`. */
  readonly #states = this.attachInternals().states;
  readonly #painter: Painter = new Painter({
    shot: (view) => this.#shot(view),
    animated: () => this.#isAnimating,
    failed: (error) => this.#drawFailed(error as Error),
  });
  readonly #builder: SceneBuilder = new SceneBuilder(this.#definition, {
    element: this,
    outdated: () => (this.requestUpdate(), this.#wake()),
    workChanged: (name) => this.#workChanged(name),
    prepare: (settings) => this.#prepare(settings),
    redraw: () => this.#painter.invalidate(),
    rerender: () => this.requestUpdate(),
  });
  readonly #animator = new Animator(this.#builder.store);
  readonly #inspected: Inspected = {
    picture: this.#painter.picture,
    withRenderer: (work) => this.#painter.surface.withRenderer(work),
    toBlob: () => this.toBlob(),
    source: () => ({ element: this, settings: this.#builder.stated() }),
    isAnimating: () => this.#isAnimating,
    pause: () => this.#animator.run(false),
    read: (name) => this.#builder.read(name),
    edit: (changes) => this.#builder.edits.edit(changes),
    announce: (isDone) => this.#builder.edits.announce(isDone),
    redraw: () => this.#painter.invalidate(),
    rerender: () => this.requestUpdate(),
  };
  readonly #children = new MutationObserver((records) => {
    if (records.some(({ target, attributeName }) => !attributeName || target !== this))
      this.#builder.childrenChanged();
  });
  readonly #adoptStyles = memo((...styles: CSSResult[]) => adoptStyles(this.shadowRoot!, styles));
  #interaction?: Interaction;
  #inspection?: Inspection;
  #lastShot?: Shot;
  #drawError?: Error;
  #announcedError: string | null = null;
  /** Whether a script is waiting for the figure, which makes it build even off the page. */
  #awaited = false;
  readonly #wakers: (() => void)[] = [];

  /** @internal */
  static define(
    this: typeof Figure & CustomElementConstructor,
    definition: Definition,
    inspector: InspectorLoader,
  ): void {
    this.definition = definition;
    Figure.#inspector = inspector;
    for (const [name, { propertyOnly }] of Object.entries(definition.settings)) {
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        get(this: Figure) {
          return this.#builder.read(name);
        },
        set(this: Figure, value: unknown) {
          this.#builder.store.write(name, value);
        },
      });
      this.createProperty(name, {
        attribute: !propertyOnly && attributeOf(name),
        noAccessor: true,
      });
    }
    // In Node, Lit supplies a registry. A second copy of the script leaves the first in charge.
    if (!customElements.get(definition.tag)) customElements.define(definition.tag, this);
  }

  /** Why the figure cannot be drawn, or `null`. */
  get error(): string | null {
    return this.#builder.error ?? this.#builder.scene?.error ?? this.#drawError?.message ?? null;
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
      const shot = this.#inspection?.shown ?? this.#lastShot;
      return (await loadChunk(Figure.#inspector.probe))(this.#inspected, x, y, shot);
    });
  }

  /** A PNG of the picture, whether or not it is on screen. */
  async toBlob(): Promise<Blob> {
    const still = await this.#withPicture(() => this.#painter.surface.snapshot());
    return new Promise((resolve) => still.toBlob((blob) => resolve(blob!)));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#children.observe(this, {
      subtree: true,
      childList: true,
      attributes: true,
      characterData: true,
    });
    watch(this.#painter.picture, {
      changed: () => this.#pageChanged(),
      moved: (presence) => this.#moved(presence),
      print: () => this.#paintNow(false),
    });
    this.#builder.childrenChanged();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // A move to another parent connects again at once, and should lose nothing.
    queueMicrotask(() => this.isConnected || this.#leavePage());
  }

  /** Takes back some of the reader's work for a script, and so without events. */
  protected revert(name: string): void {
    this.#builder.store.revert(name);
    this.requestUpdate();
  }

  protected override willUpdate(): void {
    const builder = this.#builder;
    // Colours are read from the shadow root before its first render.
    if (!builder.colors.element.parentNode) this.renderRoot.append(builder.colors.element);
    if (!builder.isOutdated || !(this.isConnected || this.#awaited)) return;
    if (!(this.#drawError instanceof NoWebGLError)) this.#drawError = undefined;
    if (builder.build()) this.#painter.invalidate();
    if (builder.error) this.#painter.surface.clear();
    if (builder.scene?.animated) this.#animator.followPreference();
    const parts = [this.#interaction, this.#inspection, builder.scene];
    this.#adoptStyles(FIGURE_STYLES, ...parts.flatMap((part) => part?.styles ?? []));
  }

  protected override render(): TemplateResult {
    const { scene, alt, isWaiting, resources, colors, edits } = this.#builder;
    const unloaded = isWaiting && !scene;
    // gl-figures.css holds a figure's room until then.
    this.#states[unloaded ? 'add' : 'delete']('loading');
    return figureTemplate({
      element: this,
      definition: this.#definition,
      painter: this.#painter,
      swatches: colors.element,
      scene,
      inspection: this.#inspection,
      pauseButton: scene?.animated && this.#animator.renderButton(),
      alt,
      error: this.error,
      unloaded,
      loading: resources.loading && { progress: resources.progress },
      noWebGL: this.#drawError instanceof NoWebGLError,
      withControls: this.controls === true,
      isInteractive: !!this.#interaction,
      announce: (isDone) => edits.announce(isDone),
    });
  }

  protected override updated(): void {
    this.#interaction?.rendered();
    const message = this.error;
    if (message === this.#announcedError) return;
    this.#announcedError = message;
    if (message) this.dispatchEvent(new ErrorEvent('error', { message }));
  }

  get #isAnimating(): boolean {
    return !this.error && !!this.#builder.scene?.animated && this.#animator.isRunning;
  }

  #workChanged(name: string): void {
    if (name === 'clock') this.requestUpdate();
    this.#painter.invalidate();
  }

  /** Brings in the parts that only some settings need. */
  #prepare(settings: FigureSettings): void {
    const { resources, edits } = this.#builder;
    const { controls, inspect, step, view } = settings;
    const needsInspection = inspect || step || `${view}` !== 'color';
    const load = Figure.#inspector[inspect ? 'withPanels' : 'withoutPanels'];
    if (needsInspection) preload(load);
    if (controls || inspect || this.#definition.takesInput) {
      const { picture, surface } = this.#painter;
      this.#interaction ??= new (resources.chunk(loadInteraction))(this, this.#states, picture, {
        gestures: () => this.#builder.scene?.gestures,
        panelAt: (point) => this.#inspection?.panelAt(point) ?? [0, 0],
        announce: (isDone) => edits.announce(isDone),
        touched: () => surface.handle(),
        tapped: (point) => this.#inspection?.tapped?.(point),
      });
    }
    const Kind = needsInspection ? resources.chunk(load) : undefined;
    if (Kind !== this.#inspection?.constructor) {
      this.#inspection?.stop();
      this.#inspection = Kind && new Kind(this.#inspected);
    }
    this.#inspection?.follow(settings);
  }

  #shot(whole: View): Shot | undefined {
    const { scene, settings, error } = this.#builder;
    if (!scene || error) return undefined;
    const shotFor = (view: View) => ({
      frame: scene.frame(view, this.#animator.seconds),
      view,
      antialias: settings!.antialias === 'on',
      background: settings!.background,
    });
    return (this.#lastShot = this.#inspection?.shot(whole, shotFor) ?? shotFor(whole));
  }

  #drawFailed(error: Error): void {
    this.#drawError = error;
    this.#painter.surface.clear();
    this.requestUpdate();
  }

  /** The size, the pixel ratio or a preference may have changed. */
  #pageChanged(): void {
    if (this.#builder.colors.changed) this.#builder.outdate();
    if (this.#builder.scene?.animated) this.#animator.followPreference();
    this.requestUpdate();
    this.#painter.wake();
  }

  #moved(presence: Presence): void {
    this.#painter.surface.presence = presence;
    if (presence === FAR) return;
    this.#builder.wantFiles();
    this.#pageChanged();
  }

  #leavePage(): void {
    this.#children.disconnect();
    unwatch(this.#painter.picture);
    this.#interaction?.stop();
    this.#inspection?.stop();
    this.#builder.suspend();
    this.#painter.stop();
    this.#wake();
  }

  #wake(): void {
    this.#wakers.splice(0).forEach((wake) => wake());
  }

  #paintNow(force: boolean): void {
    this.performUpdate();
    this.#painter.paint(force);
    this.performUpdate();
  }

  /** With `force`, even a hidden figure loads and draws. */
  async #complete(force: boolean): Promise<void> {
    const builder = this.#builder;
    // Lets the rest of the caller's changes, and the observer of the children, come first.
    await Promise.resolve();
    if (builder.colors.changed) builder.outdate();
    for (;;) {
      if (force || this.checkVisibility()) builder.wantFiles();
      this.#awaited = true;
      if (builder.isOutdated) this.requestUpdate();
      this.performUpdate();
      this.#awaited = false;
      if (!builder.resources.loading) break;
      await new Promise<void>((wake) => this.#wakers.push(wake));
    }
    this.#painter.surface.presence = presenceOf(this.#painter.picture);
    this.#paintNow(force);
  }

  async #withPicture<T>(read: () => T | Promise<T>): Promise<T> {
    await this.#complete(true);
    try {
      if (this.error && !this.#builder.scene?.error) throw new Error(this.error);
      return await read();
    } finally {
      if (!this.isConnected) this.#leavePage();
    }
  }
}
