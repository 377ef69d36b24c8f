import { preload } from '../../formats/load-chunk.js';
import { msg } from '../../text/messages.js';
import { inTurn } from '../../util/time-slicing.js';
import type { Definition } from '../definition.js';
import { isLabel } from '../page/light-dom.js';
import { ColorReader } from '../settings/color-reader.js';
import type { FigureSettings } from '../settings/common.js';
import type { Controls } from '../settings/controls.js';
import { ReaderEdits } from '../settings/reader-edits.js';
import { SettingStore } from '../settings/store.js';
import type { Sync } from '../settings/sync.js';
import type { SceneContext } from './context.js';
import { followLanguage, hasNewLang, leaveLanguage } from './page-language.js';
import { PENDING, Resources } from './resources.js';
import type { Scene, SceneMaker } from './scene.js';

const loadSync = async () => (await import('../settings/sync.js')).Sync;

const moment = () => new Promise((resolve) => setTimeout(resolve, 1000));

export interface BuilderHost {
  readonly element: Element;
  /** A build is due. */
  outdated(): void;
  /** The reader's layer has new work under `name`, which needs no build. */
  workChanged(name: string): void;
  /** Called once the settings are valid, before their scene is built. It may ask `resources` for things. */
  prepare(): void;
  redraw(): void;
  rerender(): void;
  rerenderAfter(reading: Promise<unknown>): void;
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
  /** Why the settings give no scene. */
  failure?: Error;
  isOutdated = true;
  isWaiting = true;
  /** Whether its language is on its way. It waits, so that no English is seen first. */
  isMute = true;

  readonly #definition: Definition;
  readonly #host: BuilderHost;
  readonly #context: SceneContext<FigureSettings>;
  /** The settings that have changed since the scene was built. */
  readonly #changed = new Set<string>();
  #sync?: Sync;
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
    this.#context = this.#makeContext();
    void inTurn(() => preload(definition.loadScene));
  }

  get alt(): string {
    const { settings, scene } = this;
    if (this.isMute && !scene) return settings?.alt ?? '';
    const alt =
      settings && (settings.alt || scene?.alt || this.#maker?.describe(settings, this.#context));
    return alt ?? msg('A figure.');
  }

  /** As they are given now, even while another setting is invalid: they decide the layout. */
  listed(name: 'controls' | 'inspect'): Controls {
    const given = this.store.given(name) ?? false;
    return (this.store.table[name].parse(given, this.colors.resolve) ?? false) as Controls;
  }

  /** Whether the page round it now gives other colours or another language. */
  get pageChanged(): boolean {
    return this.colors.changed || hasNewLang(this, this.#host.element);
  }

  /** What a setting's property gives. */
  read(name: string): unknown {
    const restated = this.restated(name);
    if (restated !== undefined) return restated ?? undefined;
    return this.store.read(name, this.scene?.implied?.[name]);
  }

  /** What the scene says would repeat the reader's work, if it has a say: null for no value. */
  restated(name: string): unknown {
    return this.#changed.has(name) ? undefined : this.scene?.restated?.[name]?.();
  }

  outdate(): void {
    this.isOutdated = true;
    this.#host.outdated();
  }

  childrenChanged(): void {
    this.#children = undefined;
    this.outdate();
  }

  wantFiles(which: 'small' | 'all' = 'all'): void {
    const { resources } = this;
    if (resources.filesWanted === 'all') return;
    resources.filesWanted = which;
    if (this.isWaiting || this.scene?.isDraft) this.outdate();
  }

  /** Tries again whatever has failed to load. */
  retry(): void {
    this.resources.retry();
    this.outdate();
  }

  /** For a figure that is off the page. */
  suspend(): void {
    this.resources.suspend();
    leaveLanguage(this);
    this.#sync?.leave();
    this.isOutdated = true;
  }

  /** Returns whether there is a new scene. */
  build(): boolean {
    this.isOutdated = this.isWaiting = false;
    this.failure = undefined;
    // Nothing watches the children of a figure that is off the page.
    if (!this.#host.element.isConnected) this.#children = undefined;
    try {
      const scene = this.resources.pass(() => this.colors.reading(() => this.#makeScene()));
      this.#settleStore(scene);
      if (this.isOutdated) return this.build();
      this.scene = scene;
      return true;
    } catch (error) {
      if (error === PENDING || this.isMute) this.isWaiting = true;
      else this.failure = error as Error;
      return false;
    }
  }

  #makeScene(): Scene {
    this.isMute = !followLanguage(this, this.#host.element);
    const parsed = this.store.parse(this.colors.resolve);
    const [settings, authored] = parsed as [FigureSettings, FigureSettings];
    this.settings = settings;
    this.#authored = authored;
    for (const [name, setting] of Object.entries(this.store.table)) {
      const value = this.store.given(name) != null && settings[name as keyof FigureSettings];
      const needs = value && (setting.needsFor?.(value) ?? setting.needs);
      if (needs) preload(needs);
    }
    const { resources } = this;
    this.#host.prepare();
    const Shared = (settings.sync || settings.share) && resources.optionalChunk(loadSync);
    if (Shared) this.#sync ??= new Shared(this.store);
    this.#maker = resources.chunk(this.#definition.loadScene);
    // Only now, so that the language comes in the same round as the other chunks.
    if (this.isMute) throw PENDING;
    this.#isInScene = true;
    try {
      const scene = this.#maker.build(settings, this.#context);
      // Controls and buffer views change the first picture, so it gives them a moment to come.
      if (resources.loading && !this.scene && !scene.isDraft) resources.keep('moment', [], moment);
      return scene;
    } finally {
      this.#isInScene = false;
    }
  }

  /** Only settings that have given a scene reach other figures, so a wrong one harms none. */
  #settleStore({ edits }: Scene): void {
    const changed = [...this.#changed];
    this.#changed.clear();
    this.#sync?.update(this.settings!, changed, this.#host.element.isConnected);
    // What the reader has made must outlast a passing look at another subject.
    if (this.store.isPreviewing) return;
    if (edits?.subject !== this.#subject) edits?.names.forEach((name) => this.store.revert(name));
    this.#subject = edits?.subject;
  }

  #storeChanged(name: string): void {
    if (name in this.store.table) {
      this.#changed.add(name);
      this.resources.retry(name);
      this.outdate();
    } else {
      this.#sync?.share(name);
      this.#host.workChanged(name);
    }
  }

  #makeContext(): SceneContext<FigureSettings> {
    const { store, resources } = this;
    const { element, redraw, rerender, rerenderAfter } = this.#host;
    const children = () =>
      (this.#children ??= [...element.childNodes].filter((node) => !isLabel(node)));
    const authored = () => this.#authored!;
    const edits = () => {
      if (this.#isInScene) throw new TypeError('A scene may not edit while it builds.');
      return this.edits;
    };
    return {
      keep: (name, inputs, make) => resources.keep(name, inputs, make),
      file: (name, source, load) =>
        resources.file(name, [source], (interest) => load(source, interest)),
      chunk: (load) => resources.chunk(load),
      optionalChunk: (load) => resources.optionalChunk(load),
      color: this.colors.resolve,
      get children() {
        return children();
      },
      get authored() {
        return authored();
      },
      isGiven: (name) => store.given(name) != null,
      revision: (name) => store.revision(name),
      read: (name) => this.read(name),
      edited: (name) => store.edited(name) as never,
      edit: (changes) => edits().edit(changes),
      adopt: (name, value) => store.edit(name, value),
      revert: (...names) => edits().revert(names),
      rebuild: () => this.outdate(),
      redraw,
      rerender,
      rerenderAfter,
    };
  }
}
