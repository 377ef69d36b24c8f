import type { Figure } from './figure.js';
import { attributeOf } from './values.js';

type FigureClass = CustomElementConstructor & Pick<typeof Figure, 'settings' | 'createProperty'>;

/** Gives a figure a property and an attribute for each setting, and registers it once. */
export function define(tag: string, figure: FigureClass): void {
  for (const [name, { propertyOnly }] of Object.entries(figure.settings)) {
    Object.defineProperty(figure.prototype, name, {
      configurable: true,
      get(this: Figure) {
        return this.readSetting(name);
      },
      set(this: Figure, value: unknown) {
        this.store.write(name, value);
        this.refresh();
      },
    });
    figure.createProperty(name, {
      attribute: !propertyOnly && attributeOf(name),
      noAccessor: true,
    });
  }
  // In Node, Lit supplies a registry. A second copy of the script leaves the first in charge.
  if (!customElements.get(tag)) customElements.define(tag, figure);
}
