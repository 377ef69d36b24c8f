// The format of the fragment in a playground link and in an embed page's address.
import { MAX_LABELS } from '../host/page/light-dom.js';

/** Attributes as their text. A flag that is set holds the empty string. */
export type Attributes = Readonly<Record<string, string>>;

/** A `<gl-label>` of plain text. An empty `at` or `steps` is absent. */
export type Label = Readonly<Record<'text' | 'at' | 'steps', string>>;

export interface Link {
  readonly tag: string;
  readonly attributes: Attributes;
  /** The names of files that the link does not carry, by attribute. */
  readonly asked: Attributes;
  readonly labels: readonly Label[];
}

const ASK = 'ask-';
const LABEL = 'label';

const attributesOf = ({ at, steps }: Label) =>
  Object.entries({ at, steps }).filter(([, text]) => text);

const prefixed = (prefix: string, entries: string[][]) =>
  entries.map(([name, text]) => [prefix + name, text]);

export const hashOf = ({ tag, attributes, asked, labels }: Link): string =>
  `#${new URLSearchParams([
    ['element', tag],
    ...Object.entries(attributes),
    ...prefixed(ASK, Object.entries(asked)),
    ...labels.flatMap((label) => [
      [LABEL, label.text],
      ...prefixed(`${LABEL}-`, attributesOf(label)),
    ]),
  ])}`;

/** Nothing in it has been checked. */
export function linkIn(hash: string): Link {
  const parameters = new URLSearchParams(hash.slice(1));
  const [attributes, asked]: string[][][] = [[], []];
  const labels: Record<string, string>[] = [];
  for (const [name, text] of parameters) {
    const labelPart = /^label-(at|steps)$/.exec(name)?.[1];
    if (name === LABEL) labels.push({ text, at: '', steps: '' });
    else if (labelPart) Object.assign(labels.at(-1) ?? {}, { [labelPart]: text });
    else if (name.startsWith(ASK)) asked.push([name.slice(ASK.length), text]);
    else if (name !== 'element') attributes.push([name, text]);
  }
  return {
    tag: parameters.get('element') ?? '',
    attributes: Object.fromEntries(attributes),
    asked: Object.fromEntries(asked),
    labels: labels.slice(0, MAX_LABELS) as Label[],
  };
}

export function labelElement(label: Label): HTMLElement {
  const element = document.createElement('gl-label');
  for (const [name, text] of attributesOf(label)) element.setAttribute(name, text);
  element.textContent = label.text;
  return element;
}
