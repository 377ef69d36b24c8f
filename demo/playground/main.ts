import { html, render } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import '../../src/index.js';
import { copyFrom } from '../copy.ts';
import { markupTokens, SCRIPT_LINE } from '../markup-tokens.ts';
import { kindOf, KINDS, STARTERS, type Attributes, type Kind } from './catalogue.ts';
import { Draft } from './draft.ts';
import { fieldTemplate, prose } from './field-template.ts';
import { EXTENSIONS, isDropped, keepFile } from './files.ts';
import { hashFor, leftOutOfLink, readHash } from './link.ts';

const GROUPS = { own: 'This element', common: 'Every figure', camera: 'Camera' };

const root = document.querySelector<HTMLElement>('#playground')!;
/** Work on one element is kept while the reader tries another. */
const drafts = new Map<Kind, Draft>();
let draft: Draft;
let message = '';

function show(kind: Kind, attributes?: Attributes, notice = ''): void {
  if (attributes || !drafts.has(kind))
    drafts.set(kind, new Draft(kind, attributes ?? STARTERS[kind.tag] ?? { controls: '' }, update));
  draft = drafts.get(kind)!;
  message = notice;
  update();
}

function followLink(): void {
  const link = readHash(location.hash);
  if (link) {
    const notice = 'Part of this link was ignored: it can set only attributes and sample files.';
    show(link.kind, link.attributes, link.ignored ? notice : '');
  } else {
    const notice = location.hash ? 'This link names no element that the playground knows.' : '';
    show(kindOf('section-model')!, undefined, notice);
  }
}

function useFile(file: File | undefined): void {
  if (!file) return;
  const use = keepFile(file, draft.kind.tag);
  if (!use) {
    message = `Cannot use ${file.name}. Its name must end in one of: ${EXTENSIONS.join(', ')}.`;
    return update();
  }
  show(kindOf(use.tag)!);
  // Places given in the last file's units would miss the new one.
  for (const name of ['camera-position', 'camera-target', 'view-box'])
    if (name in draft.attributes) draft.set(name);
  if ('plane' in draft.attributes) draft.set('plane', 'z');
  draft.set(use.attribute, use.value);
}

function remarks(): string[] {
  const { attributes, figure } = draft;
  const leftOut = leftOutOfLink(attributes);
  return [
    Object.values(attributes).some(isDropped) && 'Put your file beside the page that uses it.',
    leftOut.length && `A link leaves out ${leftOut.join(' and ')}: it can name only sample files.`,
    figure.offsets && 'Neither the markup nor a link keeps where you have dragged the shapes.',
  ].filter((remark) => typeof remark === 'string');
}

function template() {
  const { kind, figure, attributes } = draft;
  const markup = `${SCRIPT_LINE}\n${draft.markup}`;
  const link = new URL(hashFor(kind, attributes), location.href).href;
  const copy = (text: string) => (event: Event) =>
    copyFrom(event.target as HTMLButtonElement, text);
  const pickFile = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    useFile(input.files![0]);
    input.value = '';
  };
  const group = ([name, title]: [string, string]) => {
    const fields = kind.attributes.filter((field) => field.group === name);
    return fields.length
      ? html`<details ?open=${name === 'own'}>
          <summary>${title}</summary>
          ${fields.map((field) => fieldTemplate(draft, field))}
        </details>`
      : '';
  };

  return html`<div class="kinds" role="radiogroup" aria-label="Element">
      ${KINDS.map(
        (each) =>
          html`<label>
            <input
              type="radio"
              name="element"
              value=${each.tag}
              .checked=${live(each === kind)}
              @change=${() => show(each)}
            />${each.tag}
          </label>`,
      )}
    </div>
    <p class="message" role="status" .textContent=${message}></p>
    <div class="bench">
      <figure>
        <p class="note">${prose(kind.description)}</p>
        <div class="running">${figure}</div>
        <div class="listing">
          <pre><code>${markupTokens(markup).map(({ kind, text }) => html`<span class=${kind}>${text}</span>`)}</code></pre>
        </div>
        <div class="actions">
          <button type="button" @click=${copy(markup)}>Copy markup</button>
          <button type="button" @click=${copy(link)}>Copy link</button>
          <a href=${link} target="_blank">Open link</a>
          <p class="note" .textContent=${remarks().join(' ')}></p>
        </div>
      </figure>
      <div class="settings">
        <label class="drop">
          <input
            type="file"
            accept=${EXTENSIONS.map((each) => `.${each}`).join()}
            @change=${pickFile}
          />
          <b>Drop a file, or choose one</b>
          <span class="note">A model, SVG, GeoJSON or picture. It stays in your browser.</span>
        </label>
        ${keyed(draft, Object.entries(GROUPS).map(group))}
      </div>
    </div>`;
}

function update(): void {
  render(template(), root);
}

const carriesFiles = ({ dataTransfer }: DragEvent) => !!dataTransfer?.types.includes('Files');

addEventListener('dragover', (event) => {
  if (!carriesFiles(event)) return;
  event.preventDefault();
  root.classList.add('dropping');
});
addEventListener('dragleave', () => root.classList.remove('dropping'));
addEventListener('drop', (event) => {
  if (!carriesFiles(event)) return;
  event.preventDefault();
  root.classList.remove('dropping');
  useFile(event.dataTransfer!.files[0]);
});
addEventListener('hashchange', followLink);
followLink();
