import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Label } from '../../src/embed/link.js';
import { MAX_LABELS } from '../../src/host/page/light-dom.js';
import type { Draft } from './draft.ts';
import { prose } from './field-template.ts';

function labelFields(draft: Draft, label: Label, index: number) {
  const field = (name: keyof Label) => {
    const set = ({ target }: Event) =>
      draft.setLabels(
        draft.labels.with(index, {
          ...draft.labels[index],
          [name]: (target as HTMLInputElement).value,
        }),
      );
    return html`<label class="subfield"
      >${name}<input type="text" autocomplete="off" .value=${live(label[name])} @input=${set}
    /></label>`;
  };
  return html`<div class="field" role="group" aria-label="Label ${index + 1}">
    ${(['text', 'at', 'steps'] as const).map(field)}
    <button type="button" @click=${() => draft.setLabels(draft.labels.toSpliced(index, 1))}>
      Remove
    </button>
  </div>`;
}

export function labelsGroup(draft: Draft) {
  const isFlat = !draft.kind.attributes.some(({ group }) => group === 'camera');
  const add = () =>
    draft.setLabels([
      ...draft.labels,
      { text: 'A label', at: isFlat ? '0 0' : '0 0 0', steps: '' },
    ]);
  return html`<details>
    <summary>Labels</summary>
    ${draft.labels.map((label, index) => labelFields(draft, label, index))}
    <div class="field">
      <button type="button" ?disabled=${draft.labels.length >= MAX_LABELS} @click=${add}>
        Add a label
      </button>
      <p class="note">
        ${prose("`at` is a point in the figure's own units. With `steps`, it shows only in those.")}
      </p>
    </div>
  </details>`;
}
