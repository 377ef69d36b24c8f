import { select, slider } from '../../host/controls.js';
import { METHODS, SHAPES, type OutlineSettings, type StencilOutline } from './element.js';

export function outlineControls(outline: StencilOutline, settings: OutlineSettings) {
  const { src, shape, method, outlineWidth, scale } = settings;
  return [
    src || outline.childSvg
      ? undefined
      : select('Shape', shape, SHAPES, (value) => (outline.shape = value)),
    select('Method', method, METHODS, (value) => (outline.method = value)),
    method === 'stroke'
      ? slider(
          'Width',
          outlineWidth,
          [0, Math.max(24, outlineWidth), 0.5],
          (value) => (outline.outlineWidth = value),
        )
      : slider('Scale', scale, [1, Math.max(1.5, scale), 0.01], (value) => (outline.scale = value)),
  ];
}
