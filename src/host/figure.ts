import { LitElement, render, type CSSResult, type TemplateResult } from 'lit';
import { loadChunk } from '../formats/load-chunk.js';
import type { View } from '../frame/frame.js';
import type { Vec2 } from '../geometry/vector.js';
import type { Probe } from '../simulation/explain.js';
import { memo } from '../util/memo.js';
import { inTurn } from '../util/time-slicing.js';
import { awaitWebGL } from '../webgl/recovery.js';
import { NoWebGLError, type Shot } from '../webgl/renderer.js';
import { FAR, type Presence } from '../webgl/surface.js';
import { Completion } from './completion.js';
import type { Definition } from './definition.js';
import { Extras } from './extras.js';
import type { Inspected, InspectorLoader } from './inspection.js';
import type { InteractionHost } from './interaction/interaction.js';
import type { MarkupOptions } from './markup/markup.js';
import { adoptStyles } from './page/adopt-styles.js';
import { isElement } from './page/dom.js';
import { whenIdle } from './page/idle.js';
import { fallbackOf } from './page/light-dom.js';
import { isLaidOut } from './page/measure.js';
import { watch } from './page/page-watch.js';
import { Painter } from './painter.js';
import { Readings } from './readings.js';
import { SceneBuilder } from './scene/builder.js';
import type { Scene } from './scene/scene.js';
import type { BufferName, Figure3dSettings, FigureSettings, PanelName } from './settings/common.js';
import { attributeOf } from './settings/values.js';
import { FIGURE_STYLES } from './styles.js';
import { figureTemplate } from './template.js';

const loadMarkup = async () => (await import('./markup/markup.js')).markupOf;

/**
 * What all figures share. A subclass declares its properties, and is then given to `define`.
 *
 * @fires input - The reader is changing a setting. Bubbles. Never fired for a script's change.
 * @fires change - The reader has changed a setting. Bubbles. Never fired for a script's change.
 * @fires error - The figure cannot be drawn; `error` says why. Does not bubble.
 * @slot fallback - Shown only without WebGL2 or the figure's code, as unnamed children are.
 * @csspart stage - The picture with what lies over it.
 * @csspart picture - The picture.
 * @csspart controls - The bar of controls.
 * @csspart label - A control with its label.
 * @csspart select - A list to pick from.
 * @csspart slider - A slider.
 * @csspart checkbox - A checkbox.
 * @csspart button - A button.
 * @csspart show-all - The button that unfolds panels that are taller than the room kept for them.
 * @csspart room - An unseen strut, by which `gl-figures.css` keeps room for panels.
 * @csspart touch - The buttons that a touch on the picture brings up.
 * @csspart notice - A small mark that opens to a remark for the author.
 * @csspart retry - The button that tries again what has failed.
 * @csspart error - The message of a figure that cannot be drawn.
 * @cssprop [--gl-figure-accent=#3a78e0] - Sliders, checkboxes and focus rings.
 * @cssprop --gl-figure-border - Lines round controls. Default: the text colour, faint.
 * @cssprop --gl-figure-control-background - Behind controls. Default: the text colour, fainter.
 * @cssprop --gl-figure-stage-ratio - The picture's width over its height, where panels are below it.
 * @cssprop [--gl-figure-radius=6px] - Corners of controls and messages.
 * @cssprop [--gl-figure-font-size=0.875em] - Text in controls.
 */
export abstract class Figure extends LitElement {
  /** @internal */
  static definition: Definition;
  static #inspector: InspectorLoader;
  /** Labels and fallback are both children with no `slot`, and go to different places. */
  static override shadowRootOptions: ShadowRootInit = { mode: 'open', slotAssignment: 'manual' };

  /** Shows inputs for the figure's settings, and lets the reader drag on the picture. A list shows only those that it names. */
  declare controls: boolean | string | readonly string[];
  /** Shows the inspector: steps, buffers, pixel history and code. A list shows only the panels that it names. */
  declare inspect: boolean | string | readonly PanelName[];
  /** The buffer to show. Several stand side by side. */
  declare view: string | readonly BufferName[];
  /** Stops after this step, counted from 1. Default: the last. */
  declare step: number | undefined;
  /** The marked pixel, which the inspector and the explorer explain: `x y` from 0 to 1, y down. */
  declare pixel: string | Vec2 | undefined;
  /** What lies behind the colour buffer. It never enters the buffer. */
  declare background: string;
  /** Whether edges are multisampled. */
  declare antialias: 'on' | 'off' | boolean;
  /** The text alternative. Default: a sentence made from the settings. */
  declare alt: string | undefined;
  /** The language of printed code, until the reader picks another. */
  declare dialect: FigureSettings['dialect'];
  /** Figures with the same name share one camera. */
  declare sync: string | undefined;
  /** With `sync`, the attributes that it also shares with the figures that list them too. */
  declare share: string | readonly string[] | undefined;

  readonly #definition = (this.constructor as typeof Figure).definition;
  readonly #readings = new Readings(() => this.requestUpdate());
  readonly #painter: Painter = new Painter({
    shot: (view) => this.#shot(view),
    animated: () => this.#isAnimating,
    failed: (error) => this.#drawFailed(error as Error),
  });
  readonly #builder: SceneBuilder = new SceneBuilder(this.#definition, {
    element: this,
    outdated: () => (this.requestUpdate(), this.#completion.wake()),
    workChanged: (name) => this.#workChanged(name),
    prepare: () => this.#extras.follow(this.#builder),
    redraw: () => this.#painter.invalidate(),
    rerender: () => this.requestUpdate(),
    rerenderAfter: this.#readings.add,
  });
  /** All that the extras may use of it. */
  readonly #handle: Inspected & InteractionHost = {
    element: this,
    tag: this.#definition.tag,
    picture: this.#painter.picture,
    scene: () => this.#builder.scene,
    inspection: () => this.#extras.inspection,
    touched: () => this.#painter.surface.handle(),
    withRenderer: (work) => this.#painter.surface.withRenderer(work),
    toBlob: (options) => this.toBlob(options),
    toMarkup: () => this.toMarkup(),
    hasEdits: () => this.#builder.store.hasEdits,
    isAnimating: () => this.#isAnimating,
    pause: () => this.#extras.animator?.run(false),
    read: (name) => this.#builder.read(name),
    edit: (changes) => this.#builder.edits.edit(changes),
    adopt: (name, value) => this.#builder.store.edit(name, value),
    announce: (isDone) => this.#builder.edits.announce(isDone),
    redraw: () => this.#painter.invalidate(),
    rerender: () => this.requestUpdate(),
    rerenderAfter: this.#readings.add,
  };
  readonly #extras: Extras = new Extras(this.#definition, Figure.#inspector, this.#handle);
  readonly #completion: Completion = new Completion({
    element: this,
    builder: this.#builder,
    painter: this.#painter,
    extras: this.#extras,
    readings: this.#readings,
    update: () => this.performUpdate(),
    lacksWebGL: () => this.#lacksWebGL,
    isAnimating: () => this.#isAnimating,
  });
  readonly #children = new MutationObserver((records) => {
    for (const { target, attributeName } of records) {
      const isInLabel = (isElement(target) ? target : target.parentElement)?.closest('gl-label');
      if (isInLabel) this.requestUpdate();
      else if (!attributeName || target !== this) this.#builder.childrenChanged();
    }
  });
  readonly #adoptStyles = memo((_: Document, ...styles: CSSResult[]) =>
    adoptStyles(this.shadowRoot!, styles),
  );
  #unwatch?: () => void;
  #lastShot?: Shot;
  #drawError?: Error;
  #announcedError: string | null = null;

  /** @internal */
  static takeSettings(definition: Definition, inspector: InspectorLoader): void {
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
  }

  /** @internal For links. Its scene is then up to date. */
  static builderOf(figure: Figure): SceneBuilder {
    figure.performUpdate();
    return figure.#builder;
  }

  /** Why the figure cannot be drawn, or `null`. */
  get error(): string | null {
    return this.#failure?.message ?? this.#builder.scene?.error ?? null;
  }

  /**
   * Resolves when the current settings, files included, are drawn or their error is shown.
   * Reading it makes an off-screen figure load and draw. It never rejects.
   */
  get renderComplete(): Promise<void> {
    return this.#completion.complete(false);
  }

  /** The stored values and the history of the pixel at `x`, `y` CSS pixels from the top left. */
  async probe(x: number, y: number): Promise<Probe> {
    return this.#withPicture(async () => {
      const shot = this.#extras.inspection?.shown ?? this.#lastShot;
      return (await loadChunk(Figure.#inspector.probe))(this.#handle, x, y, shot);
    });
  }

  /**
   * A PNG of the picture, whether or not it is on screen. With a `width` in pixels it is drawn anew,
   * with the buffers' names and the legend.
   */
  async toBlob(options?: { readonly width?: number }): Promise<Blob> {
    const { width } = options ?? {};
    const painter = this.#painter;
    const still = await this.#withPicture(async () => {
      if (width === undefined) return painter.surface.snapshot();
      const draw = await loadChunk(Figure.#inspector.drawAnew);
      const shotAt = (view: View) => this.#ownShot(view);
      return draw(this.#handle, this.#builder.settings!, shotAt, painter.view, width);
    });
    return new Promise((resolve) => still.toBlob((blob) => resolve(blob!)));
  }

  /**
   * The HTML that gives this figure as the reader has it now, on any page. With `portable: false`,
   * addresses, colours and size are left to this page.
   */
  async toMarkup(options?: MarkupOptions): Promise<string> {
    const [markupOf] = await Promise.all([loadChunk(loadMarkup), this.renderComplete]);
    const steps = this.#extras.inspection?.shown?.allSteps.length;
    return markupOf(
      { element: this, definition: this.#definition, builder: this.#builder, steps },
      options,
    );
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#children.observe(this, {
      subtree: true,
      childList: true,
      attributes: true,
      characterData: true,
    });
    this.#unwatch?.();
    this.#unwatch = watch(this, this.#painter.picture, {
      changed: () => this.#pageChanged(),
      restyled: () => this.#painter.wake(),
      online: () => this.#builder.resources.hasFailed && this.#retry(),
      moved: (presence) => this.#moved(presence),
      print: () => this.#completion.paintNow(false, true),
    });
    this.#builder.childrenChanged();
    this.#retry();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // A move to another parent connects again at once, and should lose nothing.
    queueMicrotask(() => this.isConnected || this.#leavePage());
  }

  /** Those of its model. An error about a part knows them too, since they are what mends it. */
  protected get modelParts(): string[] {
    const { failure, scene } = this.#builder;
    return [...(((failure ?? scene) as Partial<Scene> | undefined)?.partNames ?? [])];
  }

  /** Takes back some of the reader's work for a script, and so without events. */
  protected revert(name: string): void {
    this.#builder.store.revert(name);
    this.requestUpdate();
  }

  /** A page may have many figures that nobody has seen yet. They take turns, so that it never stalls. */
  protected override scheduleUpdate(): void | Promise<unknown> {
    const { scene, store } = this.#builder;
    // Those in a group must join it in the page's order, and before any of them is drawn.
    const mayWait = !scene && this.#painter.surface.presence === FAR && !store.given('sync');
    if (!mayWait) return this.performUpdate();
    if (!this.hasUpdated && this.isUpdatePending) this.#renderBox();
    return inTurn(() => this.performUpdate());
  }

  /** Gives it its size, and a place in which its colours can be read. */
  #renderBox(): void {
    this.#adoptStyles(this.ownerDocument, FIGURE_STYLES);
    render(this.render(), this.renderRoot, this.renderOptions);
  }

  protected override willUpdate(): void {
    const builder = this.#builder;
    if (!builder.colors.element.parentNode) this.#renderBox();
    if (builder.isOutdated && (this.isConnected || this.#completion.isAwaited)) this.#build();
    const styles = [FIGURE_STYLES, ...this.#extras.styles, ...(builder.scene?.styles ?? [])];
    this.#adoptStyles(this.ownerDocument, ...styles);
  }

  protected override render(): TemplateResult {
    const builder = this.#builder;
    return figureTemplate({
      element: this,
      definition: this.#definition,
      builder,
      painter: this.#painter,
      extras: this.#extras,
      error: this.error,
      failure: this.#failure,
      lacksWebGL: this.#lacksWebGL,
      retry:
        (builder.resources.hasFailed || this.#drawError) && !this.#lacksWebGL
          ? this.#retry
          : undefined,
    });
  }

  protected override updated(): void {
    this.renderRoot.querySelector<HTMLSlotElement>('slot[name]')?.assign(...fallbackOf(this));
    this.#extras.room?.update();
    this.#extras.labels?.update();
    awaitWebGL(this.#retry, this.#lacksWebGL && this.isConnected);
    const message = this.error;
    if (message === this.#announcedError) return;
    this.#announcedError = message;
    if (message) this.dispatchEvent(new ErrorEvent('error', { message }));
  }

  /** Why there is no picture at all. */
  get #failure(): Error | undefined {
    return this.#builder.failure ?? this.#drawError;
  }

  /** An image that could not be read for lack of it counts too. */
  get #lacksWebGL(): boolean {
    const failure = this.#failure;
    return (failure?.cause ?? failure) instanceof NoWebGLError;
  }

  get #isAnimating(): boolean {
    return !this.error && !!(this.#builder.scene?.animated && this.#extras.animator?.isRunning);
  }

  #build(): void {
    const builder = this.#builder;
    // The fallback stays until WebGL is back.
    if (!(this.#drawError instanceof NoWebGLError)) this.#drawError = undefined;
    if (builder.build()) this.#painter.invalidate();
    if (builder.failure) this.#painter.surface.clear();
    // So that it can be printed without scrolling to it.
    const { filesWanted, loading } = builder.resources;
    if (builder.isWaiting && !loading && !filesWanted) whenIdle(this.#wantSmallFiles);
    this.#followClock();
  }

  readonly #wantSmallFiles = () => isLaidOut(this) && this.#builder.wantFiles('small');

  readonly #retry = () => {
    this.#drawError = undefined;
    this.#builder.retry();
  };

  #followClock(): void {
    const { scene, settings } = this.#builder;
    if (scene?.animated) this.#extras.animator?.follow((settings as Figure3dSettings).pausedAt);
  }

  #workChanged(name: string): void {
    if (name === 'clock') this.requestUpdate();
    this.#painter.invalidate();
  }

  #shot(view: View): Shot | Promise<unknown> | undefined {
    const own = this.#ownShot(view);
    if (!own || own instanceof Promise) return own;
    const { inspection, labels } = this.#extras;
    this.#lastShot = inspection?.shot(own) ?? own;
    labels?.follow(inspection?.shown ?? own);
    return this.#lastShot;
  }

  /** The whole Frame, whatever `step` and `view` say. */
  #ownShot(view: View): Shot | Promise<unknown> | undefined {
    const { scene, settings, failure } = this.#builder;
    if (!scene || failure) return undefined;
    const frame = scene.frame(view, this.#extras.animator?.seconds ?? 0);
    if (frame instanceof Promise) return frame;
    return {
      frame,
      view,
      antialias: settings!.antialias === 'on',
      background: scene.background ?? settings!.background,
    };
  }

  #drawFailed(error: Error): void {
    this.#drawError = error;
    this.#painter.surface.clear();
    this.requestUpdate();
  }

  /** The size, the pixel ratio or a preference may have changed. */
  #pageChanged(): void {
    if (this.#builder.pageChanged) this.#builder.outdate();
    this.#followClock();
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
    this.#unwatch?.();
    this.#unwatch = undefined;
    awaitWebGL(this.#retry, false);
    this.#extras.stop();
    this.#builder.suspend();
    this.#painter.stop();
    this.#completion.wake();
  }

  async #withPicture<T>(read: () => T | Promise<T>): Promise<T> {
    await this.#completion.complete(true);
    try {
      if (this.#failure) throw new Error(this.#failure.message);
      return await read();
    } finally {
      if (!this.isConnected) this.#leavePage();
    }
  }
}
