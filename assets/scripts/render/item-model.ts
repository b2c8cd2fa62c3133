/** How a block is shown as an item: in the bag, in a hand and as a drop. */

import { withState } from '../registry/blocks/block-states';
import { BLOCKS } from '../registry/blocks/block-table';
import type { ModelCorner } from '../registry/definitions/model';
import { type CellQuad, quadsOf, sharedByModel, tileInSlot } from '../registry/models/cell-model';
import { boundsOf } from '../registry/models/quad-geometry';

export interface ItemQuad extends CellQuad {
  readonly tile: number;
}

function shownCell(item: number): number {
  return withState(item, BLOCKS[item].iconState ?? {});
}

function withTiles(cell: number, quads: readonly CellQuad[]): ItemQuad[] {
  return quads.map((quad) => ({ ...quad, tile: tileInSlot(cell, quad.slot) }));
}

export function itemQuads(item: number): ItemQuad[] {
  const cell = shownCell(item);
  return withTiles(cell, quadsOf(cell));
}

/** An icon is seen from above the +x, +z corner. A sixteenth along each axis moves a point by these shares of it. */
const ACROSS = 0.45 / 16;
const DOWN_PER_LEVEL = 0.23 / 16;
const UP_PER_HEIGHT = 0.54 / 16;
const TO_VIEWER: ModelCorner = [1, (2 * DOWN_PER_LEVEL) / UP_PER_HEIGHT, 1];
/** A small thing is enlarged to fill its icon, by at most this much. */
const MOST_ZOOM = 1.7;
/** How bright a quad of an icon is, if it looks along each axis. */
const ICON_SHADES = [0xa4, 0xff, 0xd8];

export interface IconQuad {
  /** For each corner: x and y from the icon's middle, in shares of its size, then u and v. */
  readonly points: readonly number[];
  readonly slot: number;
  /** 0 to 255. */
  readonly shade: number;
}

function dot(a: ModelCorner, b: ModelCorner): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

/** 1 if `quad` lies wholly in front of the plane of `other`, −1 if wholly behind it, and otherwise 0. */
function sideOf({ corners }: CellQuad, other: CellQuad): number {
  const plane = dot(other.corners[0], other.normal);
  let [isInFront, isBehind] = [false, false];
  for (let i = 0; i < 4; i++) {
    const distance = dot(corners[i], other.normal) - plane;
    isInFront ||= distance > 0;
    isBehind ||= distance < 0;
  }
  return Number(isInFront) - Number(isBehind);
}

/** The interface has no depth buffer, so each quad must come after all that it may hide. */
function backToFront(quads: readonly CellQuad[]): CellQuad[] {
  const depthOf = ({ corners }: CellQuad): number =>
    corners.reduce((sum, corner) => sum + dot(corner, TO_VIEWER), 0);
  const byDepth = quads.slice().sort((a, b) => depthOf(a) - depthOf(b));
  // The view's own axes, and those along which the edges of boxes are seen end on.
  const spans = byDepth.map(({ corners }) =>
    boundsOf(corners.map(([x, y, z]): ModelCorner => [x - z, y - x * TO_VIEWER[1], y - z * TO_VIEWER[1]])),
  );
  const overlap = (a: number, b: number): boolean =>
    [0, 1, 2].every((i) => spans[a][i] < spans[b][i + 3] - 0.01 && spans[b][i] < spans[a][i + 3] - 0.01);
  const ordered: CellQuad[] = [];
  const isVisited = byDepth.map(() => false);
  const visit = (at: number): void => {
    if (isVisited[at]) return;
    isVisited[at] = true;
    const quad = byDepth[at];
    for (let i = 0; i < byDepth.length; i++)
      if (!isVisited[i] && overlap(at, i) && sideOf(quad, byDepth[i]) > sideOf(byDepth[i], quad)) visit(i);
    ordered.push(quad);
  };
  byDepth.forEach((_, at) => visit(at));
  return ordered;
}

const iconOfCell = sharedByModel((cell): IconQuad[] => {
  const quads = backToFront(quadsOf(cell).filter(({ normal }) => dot(normal, TO_VIEWER) > 0));
  const project = ([x, y, z]: ModelCorner): ModelCorner => [
    (x - z) * ACROSS,
    (x + z) * DOWN_PER_LEVEL + (16 - y) * UP_PER_HEIGHT - 0.5,
    0,
  ];
  const projected = quads.map(({ corners }) => corners.map(project));
  // Slabs and the like keep their place in the cube, by which they are told apart. A model is fitted to the icon.
  const isFitted = BLOCKS[cell].model !== undefined && quads.length > 0;
  const [left, top, , right, bottom] = isFitted
    ? boundsOf(projected.reduce((all, corners) => all.concat(corners)))
    : [-0.45, -0.5, 0, 0.45, 0.5];
  const zoom = Math.min(MOST_ZOOM, 0.9 / (right - left), 1 / (bottom - top));
  return quads.map(({ uvs, slot, normal, glows }, i) => {
    const points: number[] = [];
    projected[i].forEach(([x, y], corner) =>
      points.push(
        (x - (left + right) / 2) * zoom,
        (y - (top + bottom) / 2) * zoom,
        uvs[corner][0],
        uvs[corner][1],
      ),
    );
    const shade =
      ICON_SHADES.reduce((sum, each, axis) => sum + each * normal[axis] ** 2, 0) / dot(normal, normal);
    return { points, slot, shade: glows ? 255 : Math.round(shade) };
  });
});

export interface Icon {
  /** In the order in which to paint them. */
  readonly quads: readonly IconQuad[];
  /** By quad. */
  readonly tiles: readonly number[];
}

const icons = new Map<number, Icon>();

export function iconOf(item: number): Icon {
  let icon = icons.get(item);
  if (icon) return icon;
  const cell = shownCell(item);
  const quads = iconOfCell(cell);
  icons.set(item, (icon = { quads, tiles: quads.map(({ slot }) => tileInSlot(cell, slot)) }));
  return icon;
}
