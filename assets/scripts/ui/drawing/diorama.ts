/** Small scenes of blocks, seen from above a corner, as the pictures of cards. */
import { rgba } from '../../render/sprite-batch';
import { type Painter, WHITE } from './painter';

/** The side of a diorama's square ground, in blocks. Its surface is at y = 0, and it is one block thick. */
export const DIORAMA_SIDE = 6;

/** A block's upright edge, in shares of the width of one of its faces. */
const RISE = 1.15;
const LEFT_SHADE = rgba(0xdcdcdc);
const RIGHT_SHADE = rgba(0xa8acb8);

type Vector = readonly [x: number, y: number, z: number];

/** A box from its lowest corner, or without `size`, an upright picture that stands on that point. */
export type DioramaPart = readonly [tile: number, at: Vector, size?: Vector, topTile?: number];

/**
 * Paints the parts in order, so those behind must come first. (x, y) is the middle of the ground, and `unit` the
 * width of one face of a block.
 */
export function paintDiorama(
  painter: Painter,
  parts: readonly DioramaPart[],
  x: number,
  y: number,
  unit: number,
): void {
  const project = ([east, up, south]: Vector): [number, number] => [
    (east - south) * unit,
    ((east + south) / 2 - up * RISE) * unit,
  ];
  const top = y - (DIORAMA_SIDE * unit) / 2;
  /** The tile repeats about once a block along both of the edges that leave the face's top left corner. */
  const paintFace = (tile: number, corner: Vector, across: Vector, down: Vector, color: number): void => {
    const [columns, rows] = [across, down].map((edge) => Math.ceil(Math.abs(edge[0] + edge[1] + edge[2])));
    const [left, upper] = project(corner);
    const [acrossX, acrossY] = project(across).map((length) => length / columns);
    const [downX, downY] = project(down).map((length) => length / rows);
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const [dx, dy] = [column * acrossX + row * downX, column * acrossY + row * downY];
        painter.slantedIcon(
          tile,
          [x + left + dx, top + upper + dy],
          [acrossX, acrossY],
          [downX, downY],
          color,
        );
      }
    }
  };
  for (const [tile, at, size, topTile = tile] of parts) {
    if (!size) {
      const [dx, dy] = project(at);
      const side = 1.6 * unit;
      painter.slantedIcon(tile, [x + dx - side / 2, top + dy - side], [side, 0], [0, side], WHITE);
      continue;
    }
    const [w, h, d] = size;
    const [west, upper, north] = [at[0], at[1] + h, at[2]];
    paintFace(tile, [west, upper, north + d], [w, 0, 0], [0, -h, 0], LEFT_SHADE);
    paintFace(tile, [west + w, upper, north + d], [0, 0, -d], [0, -h, 0], RIGHT_SHADE);
    paintFace(topTile, [west, upper, north], [w, 0, 0], [0, 0, d], WHITE);
  }
}
