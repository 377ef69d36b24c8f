import type { SettingStore } from './store.js';

/** The camera, and the reader's work on it. */
const SHARED = ['cameraPosition', 'cameraTarget', 'fov', 'orbit', 'clock'];

interface Group {
  readonly members: Set<SettingStore>;
  readonly values: Map<string, unknown>;
}

const groups = new Map<string, Group>();

/** Another figure's value lies in the reader's layer, over this figure's author's. */
function adopt(store: SettingStore, name: string, value: unknown): void {
  if (store.given(name) !== value) store.edit(name, value);
}

/** Keeps a figure's camera the same as that of the others which `sync` by its name. */
export class Sync {
  readonly #store: SettingStore;
  #name = '';

  constructor(store: SettingStore) {
    this.#store = store;
  }

  /** Passes one of this figure's values on to the others. */
  share(name: string): void {
    const group = groups.get(this.#name);
    const value = this.#store.given(name);
    if (!group || !SHARED.includes(name)) return;
    group.values.set(name, value);
    for (const member of group.members) adopt(member, name, value);
  }

  /** Joins the figures called `name`, if any. Those of `changed` that the author set go to them. */
  update(name: string, changed: readonly string[]): void {
    const store = this.#store;
    const own = changed
      .filter((each) => !store.isEdited(each))
      .flatMap((each) => [each, store.table[each].resets ?? each]);
    if (name !== this.#name) this.#join(name, own);
    for (const each of own) this.share(each);
  }

  /** The figure keeps the camera that it had. */
  leave(): void {
    const members = groups.get(this.#name)?.members;
    members?.delete(this.#store);
    if (!members?.size) groups.delete(this.#name);
    this.#name = '';
  }

  #join(name: string, kept: readonly string[]): void {
    const store = this.#store;
    this.leave();
    if (!name) return;
    const group = groups.get(name) ?? {
      members: new Set(),
      values: new Map(SHARED.map((each) => [each, store.given(each)])),
    };
    for (const [each, value] of group.values) if (!kept.includes(each)) adopt(store, each, value);
    group.members.add(store);
    groups.set((this.#name = name), group);
  }
}
