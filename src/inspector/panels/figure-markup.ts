import type { Figure } from '../../host/figure.js';
import { attributeOf, type Setting } from '../../host/values.js';

/** Characters of JSON. */
const LONGEST_DATA = 1_000_000;

/** Line breaks too, because Markdown ends a tag at a blank line. */
const escaped = (text: string) =>
  text.replace(/[&"<>\n]/g, (character) => `&#${character.charCodeAt(0)};`);

/** An array as the attribute text that means the same: a list by spaces, or by semicolons. */
function listText(list: readonly unknown[], { parse }: Setting<unknown>): string {
  const meaning = (value: unknown) => JSON.stringify(parse(value, (text) => text as never));
  const items = list.map((item) => [item].flat().join(' '));
  return meaning(items.join(' ')) === meaning(list) ? items.join(' ') : items.join('; ');
}

function settingAttributes(figure: Figure): string[] {
  const { table, given } = figure.store;
  return Object.entries(table).flatMap(([name, setting]) => {
    const value = figure.readSetting(name);
    const isUntouched = given[name] == null && value === figure.store.read(name);
    if (setting.propertyOnly || value == null || isUntouched) return [];
    const attribute = attributeOf(name);
    if (value === true) return attribute;
    if (value === false && !setting.initial) return [];
    const text = Array.isArray(value) ? listText(value, setting) : `${value}`;
    return `${attribute}="${escaped(text)}"`;
  });
}

/** Settings that no attribute can hold, such as the places of dragged shapes. */
function propertyScript({ store: { table, given } }: Figure): string {
  const names = Object.keys(table).filter(
    (name) => table[name].propertyOnly && given[name] != null,
  );
  const assignments = names.map((name) => {
    const value = given[name];
    const data = JSON.stringify(ArrayBuffer.isView(value) ? [...(value as Uint8Array)] : value);
    return data.length > LONGEST_DATA
      ? `/* Set ${name} here: it is too long to copy. */`
      : // A `<` in the data could end the script.
        `figure.${name} = ${data.replaceAll('<', '\\u003c')};`;
  });
  const opening = 'const figure = document.currentScript.previousElementSibling;';
  return names.length ? `\n<script>{ ${opening} ${assignments.join(' ')} }</script>` : '';
}

/** The markup for a figure as the reader has it now. */
export function figureMarkup(figure: Figure): string {
  const { localName } = figure;
  const sizing = ['class', 'style'].flatMap((name) => {
    const value = figure.getAttribute(name);
    return value ? `${name}="${escaped(value)}"` : [];
  });
  const children = [...figure.children]
    .filter((child) => child.matches('svg, pre, [slot]') || child.querySelector('pre'))
    .map((child) => child.outerHTML);
  const opening = [localName, ...settingAttributes(figure), ...sizing].join(' ');
  return `<${opening}>${children.join('')}</${localName}>${propertyScript(figure)}`;
}
