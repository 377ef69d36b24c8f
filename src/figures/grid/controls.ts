import { checkbox, select, slider } from '../../host/controls.js';
import type { AlphaCubeGrid, GridSettings } from './element.js';

export function gridControls(grid: AlphaCubeGrid, settings: GridSettings) {
  const { sorted, sortBy, alpha, spacing, cells } = settings;
  return [
    checkbox('Sorted', sorted, (value) => (grid.sorted = value)),
    select('Sort by', sortBy, ['distance', 'depth'], (value) => (grid.sortBy = value)),
    cells ? undefined : slider('Alpha', alpha, [0, 1, 0.01], (value) => (grid.alpha = value)),
    slider('Spacing', spacing, [1, Math.max(3, spacing), 0.05], (value) => (grid.spacing = value)),
  ];
}
