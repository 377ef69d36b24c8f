import type { Attributes, Kind } from './catalogue.ts';
import { withLocalAddress } from './files.ts';

type Figure = HTMLElement & Record<string, unknown>;

const propertyOf = (attribute: string) =>
  attribute.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());

/** Line breaks too, because Markdown ends a tag at a blank line. */
const quoted = (text: string) =>
  `"${text.replace(/[&"<>\n]/g, (character) => `&#${character.charCodeAt(0)};`)}"`;

/** A running figure and the attributes that would make it again, kept in step both ways. */
export class Draft {
  readonly kind: Kind;
  readonly figure: Figure;
  readonly #attributes = new Map<string, string>();
  readonly #onChange: () => void;
  /** The figure's properties, when they were last looked at. */
  #seen?: Map<string, unknown>;

  constructor(kind: Kind, attributes: Attributes, onChange: () => void) {
    this.kind = kind;
    this.#onChange = onChange;
    this.figure = document.createElement(kind.tag) as Figure;
    for (const type of ['input', 'change'])
      this.figure.addEventListener(type, () => void this.#followFigure());
    for (const [name, value] of Object.entries(attributes)) this.#write(name, value);
    // By then the figure is on the page.
    queueMicrotask(() => void this.#followFigure());
  }

  get attributes(): Attributes {
    return Object.fromEntries(this.#attributes);
  }

  get markup(): string {
    const { tag } = this.kind;
    const attributes = [...this.#attributes].map(([name, value]) =>
      value ? ` ${name}=${quoted(value)}` : ` ${name}`,
    );
    return `<${tag}${attributes.join('')}></${tag}>`;
  }

  /** Without a value, removes the attribute. */
  set(name: string, value?: string): void {
    this.#write(name, value);
    this.#onChange();
    void this.#followFigure();
  }

  #note(name: string, value?: string): void {
    if (value === undefined) this.#attributes.delete(name);
    else this.#attributes.set(name, value);
  }

  /** By property, since the figure's own controls change that and leave the attribute. */
  #write(name: string, value?: string): void {
    this.#note(name, value);
    this.figure[propertyOf(name)] = value && withLocalAddress(value);
    // The text stays as it was typed, however the figure reads it back.
    this.#seen?.delete(name);
  }

  /** Takes in what the reader has changed in the figure itself. */
  async #followFigure(): Promise<void> {
    await this.figure.renderComplete;
    const seen = (this.#seen ??= new Map());
    for (const { name, default: initial } of this.kind.attributes) {
      const value = this.figure[propertyOf(name)];
      if (seen.has(name) && !Object.is(value, seen.get(name))) {
        const isAbsent = value == null || value === initial;
        this.#note(name, isAbsent ? undefined : value === true ? '' : [value].flat().join(' '));
      }
      seen.set(name, value);
    }
    this.#onChange();
  }
}
