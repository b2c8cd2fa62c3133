import type { Drawing } from './drawing';

export const FRONT = { facing: '+z' };
export const BACK = { facing: '-z' };
export const RIGHT = { facing: '+x' };
export const LEFT = { facing: '-x' };
export const UPPER = { half: 'upper' };

export function addColumn(drawing: Drawing, x: number, z: number, bottom: number, top: number): void {
  drawing.put([x, bottom, z], 'red_column_base');
  drawing.fill([x, bottom + 1, z], [x, top, z], 'red_column');
}
