import type { View } from '../../frame/frame.js';
import { FAR, NEAR, ON_SCREEN, type Presence } from '../../webgl/surface.js';

/** CSS pixels beyond the viewport in which a figure already loads and draws. */
const NEAR_MARGIN = 300;

/** A drawing buffer's limits; a larger picture is drawn at a lower pixel ratio. */
const MAX_SIDE = 8192;
const MAX_PIXELS = 2 ** 24;

export interface Watcher {
  /** Its size, its pixel ratio or the reader's preferences may have changed. */
  changed(): void;
  moved(presence: Presence): void;
  /** Draw now: the page is about to be printed. */
  print(): void;
}

const watchers = new Map<Element, Watcher>();
let observers: (ResizeObserver | IntersectionObserver)[] = [];
let watching: AbortController;

export const reducedMotion = (): MediaQueryList => matchMedia('(prefers-reduced-motion: reduce)');

/** Where an element is now, without waiting for an observer. It does not see what clips it. */
export function presenceOf(element: Element): Presence {
  const { top, right, bottom, left, width } = element.getBoundingClientRect();
  const gap = Math.max(-bottom, -right, top - innerHeight, left - innerWidth);
  return !width || !element.checkVisibility() || gap > NEAR_MARGIN
    ? FAR
    : gap < 0
      ? ON_SCREEN
      : NEAR;
}

/** The picture that fills an element exactly, or undefined if it is not laid out. */
export function viewOf(element: HTMLElement): View | undefined {
  if (!element.offsetWidth || !element.offsetHeight) return undefined;
  const style = getComputedStyle(element);
  const [width, height] = [parseFloat(style.width), parseFloat(style.height)];
  // An ancestor's transform can enlarge the picture, as slide decks do.
  const box = element.getBoundingClientRect();
  const enlarged = Math.min(box.width / width, box.height / height);
  const pixelRatio = Math.min(
    devicePixelRatio * (enlarged > 1.01 ? enlarged : 1),
    MAX_SIDE / Math.max(width, height),
    Math.sqrt(MAX_PIXELS / width / height),
  );
  const pixels = (length: number) => Math.max(1, Math.round(length * pixelRatio));
  return { width: pixels(width), height: pixels(height), pixelRatio };
}

function startWatching(): void {
  const { signal } = (watching = new AbortController());
  const changed = () => watchers.forEach((watcher) => watcher.changed());
  const watchPixelRatio = () => {
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener('change', () => (watchPixelRatio(), changed()), { signal, once: true });
  };
  watchPixelRatio();
  reducedMotion().addEventListener('change', changed, { signal });
  addEventListener('resize', changed, { signal });
  addEventListener('beforeprint', () => watchers.forEach(({ print }) => print()), { signal });
  document.addEventListener('DOMContentLoaded', changed, { signal });

  // One observer sees the viewport and one the margin round it.
  const within = [new WeakSet<Element>(), new WeakSet<Element>()];
  const intersection = (inside: WeakSet<Element>, margin: number) =>
    new IntersectionObserver(
      (entries) => {
        for (const { target, isIntersecting } of entries) {
          inside[isIntersecting ? 'add' : 'delete'](target);
          watchers
            .get(target)
            ?.moved(within[0].has(target) ? ON_SCREEN : within[1].has(target) ? NEAR : FAR);
        }
      },
      { rootMargin: `${margin}px` },
    );
  observers = [
    intersection(within[0], 0),
    intersection(within[1], NEAR_MARGIN),
    new ResizeObserver((entries) =>
      entries.forEach(({ target }) => watchers.get(target)?.changed()),
    ),
  ];
}

/** One set of observers and listeners serves every figure, and goes when the last one does. */
export function watch(element: Element, watcher: Watcher): void {
  if (!watchers.size) startWatching();
  watchers.set(element, watcher);
  observers.forEach((observer) => observer.observe(element));
}

export function unwatch(element: Element): void {
  if (!watchers.delete(element)) return;
  observers.forEach((observer) => observer.unobserve(element));
  if (!watchers.size) watching.abort();
}
