import { msg } from '../../text/messages.js';
import type { Definition } from '../definition.js';
import type { StatedSetting } from '../inspection.js';
import { ColorReader } from '../settings/color-reader.js';
import type { Figure3dSettings, FigureSettings } from '../settings/common.js';
import { ReaderEdits } from '../settings/reader-edits.js';
import { SettingStore } from '../settings/store.js';
import { Sync } from '../settings/sync.js';
import type { SceneContext } from './context.js';
import { PENDING, preload, Resources } from './resources.js';
import type { Scene, SceneMaker } from './scene.js';

export interface BuilderHost {
  readonly element: Element;
  /** A build is due. */
  outdated(): void;
  /** The reader's layer has new work under `name`, which needs no build. */
  workChanged(name: string): void;
  /** Called with valid settings before their scene is built. It may ask `resources` for things. */
  prepare(settings: FigureSettings): void;
  redraw(): void;
  rerender(): void;
}

/** Turns a figure's settings, children and files into its Scene, again whenever one changes. */
export class SceneBuilder {
  readonly store: SettingStore;
  readonly edits: ReaderEdits;
  readonly resources: Resources;
  readonly colors = new ColorReader(() => this.outdate());
  /** The last that were valid. */
  settings?: FigureSettings;
  /** The last that was built. It stays while the next one waits or fails. */
  scene?: Scene;
  error: string | null = null;
  isOutdated = true;
  isWaiting = false;

  readonly #definition: Definition;
  readonly #host: BuilderHost;
  readonly #sync: Sync;
  readonly #context: SceneContext<FigureSettings>;
  /** The settings that have changed since the scene was built. */
  readonly #changed = new Set<string>();
  #maker?: SceneMaker<FigureSettings>;
  #authored?: FigureSettings;
  #children?: readonly ChildNode[];
  #subject?: string;
  #isInScene = false;

  constructor(definition: Definition, host: BuilderHost) {
    this.#definition = definition;
    this.#host = host;
    this.store = new SettingStore(definition.settings, (name) => this.#storeChanged(name));
    this.edits = new ReaderEdits(this.store, host.element);
    this.resources = new Resources(() => this.outdate(), host.rerender);
    this.#sync = new Sync(this.store);
    this.#context = this.#makeContext();
    preload(definition.loadScene);
  }

  get alt(): string {
    const { settings, scene } = this;
    const alt =
      settings && (settings.alt || scene?.alt || this.#maker?.describe(settings, this.#context));
    return alt ?? msg('A figure.');
  }

  /** What a setting's property gives. */
  read(name: string): unknown {
    return this.#restated(name) ?? this.store.read(name, this.scene?.implied?.[name]);
  }

  /** The settings that would repeat the picture, without those that were never given. */
  stated(): StatedSetting[] {
    return Object.entries(this.store.table).flatMap(([name, setting]) =>
      (this.#restated(name) ?? this.store.given(name)) == null
        ? []
        : { name, setting, value: this.read(name) },
    );
  }

  outdate(): void {
    this.isOutdated = true;
    this.#host.outdated();
  }

  childrenChanged(): void {
    this.#children = undefined;
    this.outdate();
  }

  wantFiles(): void {
    if (this.resources.filesWanted) return;
    this.resources.filesWanted = true;
    if (this.isWaiting) this.outdate();
  }

  /** For a figure that is off the page. */
  suspend(): void {
    this.resources.suspend();
    this.#sync.leave();
    this.isOutdated = true;
  }

  /** Returns whether there is a new scene. */
  build(): boolean {
    this.isOutdated = this.isWaiting = false;
    this.error = null;
    // Nothing watches the children of a figure that is off the page.
    if (!this.#host.element.isConnected) this.#children = undefined;
    try {
      const scene = this.resources.pass(() => this.#makeScene());
      this.#settleStore(scene);
      if (this.isOutdated) return this.build();
      this.scene = scene;
      return true;
    } catch (error) {
      if (error === PENDING) this.isWaiting = true;
      else this.error = (error as Error).message;
      return false;
    }
  }

  #makeScene(): Scene {
    const parsed = this.colors.reading((resolve) => this.store.parse(resolve));
    const [settings, authored] = parsed as [FigureSettings, FigureSettings];
    this.settings = settings;
    this.#authored = authored;
    for (const [name, { needs }] of Object.entries(this.store.table))
      if (needs && this.store.given(name)) preload(needs);
    this.#host.prepare(settings);
    this.#maker = this.resources.chunk(this.#definition.loadScene);
    this.#isInScene = true;
    try {
      return this.#maker.build(settings, this.#context);
    } finally {
      this.#isInScene = false;
    }
  }

  /** Only settings that have given a scene reach other figures, so a wrong one harms none. */
  #settleStore({ edits }: Scene): void {
    const changed = [...this.#changed];
    this.#changed.clear();
    const { sync = '' } = this.settings as Partial<Figure3dSettings>;
    this.#sync.update(this.#host.element.isConnected ? sync.toLowerCase() : '', changed);
    if (edits?.subject !== this.#subject) edits?.names.forEach((name) => this.store.revert(name));
    this.#subject = edits?.subject;
  }

  #storeChanged(name: string): void {
    if (name in this.store.table) {
      this.#changed.add(name);
      this.outdate();
    } else {
      this.#sync.share(name);
      this.#host.workChanged(name);
    }
  }

  #restated(name: string): string | undefined {
    return this.#changed.has(name) ? undefined : this.scene?.restated?.[name]?.();
  }

  #makeContext(): SceneContext<FigureSettings> {
    const { store, resources } = this;
    const { element, redraw, rerender } = this.#host;
    const children = () => (this.#children ??= [...element.childNodes]);
    const authored = () => this.#authored!;
    const edits = () => {
      if (this.#isInScene) throw new TypeError('A scene may not edit while it builds.');
      return this.edits;
    };
    return {
      keep: (name, inputs, make) => resources.keep(name, inputs, make),
      file: (name, url, load) => resources.file(name, [url], (interest) => load(url, interest)),
      chunk: (load) => resources.chunk(load),
      get children() {
        return children();
      },
      get authored() {
        return authored();
      },
      isGiven: (name) => store.given(name) != null,
      revision: (name) => store.revision(name),
      edited: (name) => store.edited(name) as never,
      edit: (changes) => edits().edit(changes),
      revert: (...names) => edits().revert(names),
      redraw,
      rerender,
    };
  }
}
