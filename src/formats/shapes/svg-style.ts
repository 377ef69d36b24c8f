/** What decides whether and where an element is filled. The first few pass to its children. */
const INHERITED = [
  'fill',
  'fill-rule',
  'fill-opacity',
  'clip-rule',
  'stroke',
  'visibility',
] as const;
const OWN = [
  'display',
  'opacity',
  'overflow',
  'clip-path',
  'mask',
  'filter',
  'transform',
  'transform-origin',
  'transform-box',
] as const;
const PROPERTIES = [...INHERITED, ...OWN];

export type Style = { [Name in (typeof PROPERTIES)[number]]?: string };
type Declaration = readonly [name: keyof Style, value: string, weight: number];

/** What `style` is renamed to in a file, so that the page's policy has nothing to object to. */
export const INERT_STYLE = 'inert-css';

const [INLINE, IMPORTANT] = [1e9, 1e10];

function declarationsOf(style: CSSStyleDeclaration, weight: number): Declaration[] {
  return PROPERTIES.flatMap((name): Declaration[] => {
    const value = style.getPropertyValue(name);
    return value ? [[name, value, weight + (style.getPropertyPriority(name) ? IMPORTANT : 0)]] : [];
  });
}

function specificity(selector: string): number {
  const count = (pattern: RegExp) => selector.match(pattern)?.length ?? 0;
  return count(/#/g) * 1e6 + count(/[.[]|:(?!not|is|where)/g) * 1e3 + count(/(^|[\s>+~(])[a-z]/gi);
}

function* styleRules(rules: CSSRuleList): Generator<CSSStyleRule> {
  for (const rule of rules) {
    if (rule instanceof CSSStyleRule) yield rule;
    else if (rule instanceof CSSMediaRule && !matchMedia(rule.conditionText).matches) continue;
    else if (rule instanceof CSSGroupingRule) yield* styleRules(rule.cssRules);
  }
}

/** The declarations that the SVG's own sheets give to each of its elements, in order. */
function matchSheets(svg: Element): Map<Element, Declaration[]> {
  const matched = new Map<Element, Declaration[]>();
  // Editors write a class for every shape, and a search of the tree for each would be quadratic.
  const byClass = new Map<string, Element[]>();
  const append = <Key, Item>(map: Map<Key, Item[]>, key: Key, ...items: Item[]) =>
    map.get(key)?.push(...items) ?? map.set(key, items);
  for (const element of [svg, ...svg.querySelectorAll('[class]')]) {
    for (const name of element.classList) append(byClass, `.${name}`, element);
  }
  const select = (selector: string) => {
    if (/^\.[\w-]+$/.test(selector)) return byClass.get(selector) ?? [];
    try {
      return [...(svg.matches(selector) ? [svg] : []), ...svg.querySelectorAll(selector)];
    } catch {
      return []; // A sheet may use namespace prefixes, which a query cannot.
    }
  };

  for (const { textContent } of svg.querySelectorAll(`style, ${INERT_STYLE}`)) {
    // A sheet that no document adopts loads nothing that it names.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(textContent ?? '');
    for (const { selectorText, style } of styleRules(sheet.cssRules)) {
      for (const selector of selectorText.split(/, (?![^([]*[)\]])/)) {
        const declarations = declarationsOf(style, 1 + specificity(selector));
        if (!declarations.length) break;
        for (const element of select(selector)) append(matched, element, ...declarations);
      }
    }
  }
  return matched;
}

/**
 * The cascade of an SVG's attributes, sheets and inline styles. The browser's own is of no use:
 * it needs the SVG in the page, and says nothing of what a `<use>` passes down.
 */
export function styleReader(svg: Element): (element: Element, parent: Style) => Style {
  const matched = matchSheets(svg);
  const scratch = document.createElement('div').style;
  const parsed = new Map<string, Declaration[]>();
  const inlineOf = (text: string) => {
    if (!parsed.has(text)) {
      scratch.cssText = text;
      parsed.set(text, declarationsOf(scratch, INLINE));
    }
    return parsed.get(text)!;
  };

  return (element, parent) => {
    const declarations: Declaration[] = [];
    for (const name of element.getAttributeNames() as (
      keyof Style | 'style' | typeof INERT_STYLE
    )[]) {
      if (name === 'style' || name === INERT_STYLE)
        declarations.push(...inlineOf(element.getAttribute(name)!));
      else if (PROPERTIES.includes(name))
        declarations.push([name, element.getAttribute(name)!.trim(), 0]);
    }
    const style: Style = {};
    for (const name of INHERITED) style[name] = parent[name];
    for (const [name, value] of declarations
      .concat(matched.get(element) ?? [])
      .sort((a, b) => a[2] - b[2])) {
      const text = value.includes('url(') ? value : value.toLowerCase();
      const inherits = text === 'inherit' || (text === 'unset' && name in style);
      style[name] = inherits ? parent[name] : text;
    }
    return style;
  };
}

export function isSet(value?: string): value is string {
  return !!value && !['none', 'initial', 'unset'].includes(value);
}

/** Whether the fill leaves any mark. */
export function isFilled({ fill = '', 'fill-opacity': opacity = '1' }: Style): boolean {
  const isClear = /^(none|transparent|#\w{3}0|#\w{6}00|\w+\((([^,]+,){3}|.*\/)\s*0*\.?0+%?\s*\))$/;
  return !isClear.test(fill) && !(parseFloat(opacity) <= 0);
}
