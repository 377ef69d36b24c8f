/**
 * Whether an element holds the rest of an article. HTML has no self-closing custom elements, so
 * `<section-cube />` takes in everything up to its parent's end, and nothing can follow it.
 * Content that begins as a figure's input or fallback does is not that.
 */
export function hasSwallowedProse(element: Element, inputChild = 'svg'): boolean {
  const first = [...element.childNodes].find(
    (node) => node instanceof Element || (node instanceof Text && node.data.trim()),
  );
  const isOwn =
    first instanceof Element &&
    first.matches(`svg,img,picture,video,noscript,[slot],${inputChild}`);
  return !!first && !isOwn && !element.nextSibling;
}
