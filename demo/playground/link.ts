import { kindOf, type Attributes, type Kind } from './catalogue.ts';
import { namesOtherFile } from './files.ts';

/** Opening a link must not make the browser fetch from an address that its sender chose. */
const travels = ([name, value]: [string, string]) => !namesOtherFile(name, value);

/** The attributes that a link cannot carry. */
export const leftOutOfLink = (attributes: Attributes): string[] =>
  Object.entries(attributes).flatMap((entry) => (travels(entry) ? [] : entry[0]));

export function hashFor({ tag }: Kind, attributes: Attributes): string {
  const entries = Object.entries(attributes).filter(travels);
  return `#${new URLSearchParams([['element', tag], ...entries])}`;
}

/** A known element and those of its attributes that may travel. The rest is `ignored`. */
export function readHash(hash: string) {
  const parameters = new URLSearchParams(hash.slice(1));
  const kind = kindOf(parameters.get('element'));
  if (!kind) return undefined;
  parameters.delete('element');
  const kept = [...parameters].filter(
    (entry) => kind.attributes.some(({ name }) => name === entry[0]) && travels(entry),
  );
  return { kind, attributes: Object.fromEntries(kept), ignored: parameters.size - kept.length };
}
