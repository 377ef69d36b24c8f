import { isElement, isText } from './dom.js';

/** For one figure. */
export const MAX_LABELS = 100;

/** Whether a child of a figure is a label, or a paragraph that Markdown has put round some. */
export const isLabel = (node: Node): boolean =>
  node.nodeName === 'P'
    ? [...node.childNodes].every((each) => isLabel(each) || !each.textContent!.trim()) &&
      [...node.childNodes].some(isLabel)
    : node.nodeName === 'GL-LABEL';

/** The children that stand in for a figure that cannot be drawn. */
export const fallbackOf = (figure: Element) =>
  [...figure.childNodes].filter(
    (node): node is HTMLElement | Text =>
      isText(node) || (isElement(node) && !isLabel(node) && /^(fallback)?$/.test(node.slot)),
  );

/**
 * Whether an element holds the rest of an article. HTML has no self-closing custom elements, so
 * `<section-cube />` takes in everything up to its parent's end, and nothing can follow it.
 * A fallback may also come last, but then it is written tight against the tags, or in a
 * `<figure>`, or is bare text with none before it.
 */
export function hasSwallowedProse(element: Element, inputChild = 'svg'): boolean {
  if (element.nextSibling) return false;
  const children = [...element.childNodes].filter((node) => !isLabel(node));
  const first = children.find((node) => (isText(node) ? node.data.trim() : isElement(node)));
  const isOwn =
    isElement(first) &&
    (first.matches(`svg,img,picture,video,noscript,[slot],${inputChild}`) ||
      (inputChild !== 'svg' && first.querySelector(inputChild)));
  if (!first || isOwn) return false;
  const isInProse = children.some(isElement) || element.previousSibling?.textContent?.trim();
  const startsLoose = /^\s/.test(element.textContent) && !element.parentElement?.matches('figure');
  return !!((startsLoose && isInProse) || element.querySelector('h1,h2,h3,h4,figcaption,p~p'));
}
