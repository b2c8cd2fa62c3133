/** Forms that reach out to their neighbours: fences, walls, panes and bars. */

import type { BlockState, Box } from '../../definitions/common';
import type { Model } from '../../definitions/model';
import { JOINS, POST } from '../../definitions/properties';
import { box, type BoxFace } from '../model-makers';
import type { BlockFields, BlockForm } from './family';

/** The height of what cannot be jumped over, in sixteenths. */
export const BARRIER_HEIGHT = 24;

const EAST_TO_WEST = { east: true, west: true };
const EVERY_SIDE = { north: true, east: true, south: true, west: true };

function isJoined({ north, east, south, west }: BlockState): boolean {
  return Boolean(north || east || south || west);
}

/** A box from each joined side to a post in the middle. Widths and heights are in sixteenths. */
function arms(state: BlockState, postWidth: number, width: number, bottom: number, top: number): Box[] {
  const near = 8 - postWidth / 2;
  const left = 8 - width / 2;
  const boxes: Box[] = [];
  if (state.north) boxes.push([left, bottom, 0, 16 - left, top, near]);
  if (state.south) boxes.push([left, bottom, 16 - near, 16 - left, top, 16]);
  if (state.west) boxes.push([0, bottom, left, near, top, 16 - left]);
  if (state.east) boxes.push([16 - near, bottom, left, 16, top, 16 - left]);
  return boxes;
}

/** Like `arms`, but with one box for each axis, which takes in the middle. That halves the quads of a straight run. */
function runs({ north, east, south, west }: BlockState, width: number, bottom: number, top: number): Box[] {
  const low = 8 - width / 2;
  const high = 16 - low;
  const boxes: Box[] = [];
  if (north || south) boxes.push([low, bottom, north ? 0 : low, high, top, south ? 16 : high]);
  if (east || west) boxes.push([west ? 0 : low, bottom, low, east ? 16 : high, top, high]);
  return boxes;
}

function runsNorth([x0, , z0, x1, , z1]: Box): boolean {
  return z1 - z0 > x1 - x0;
}

function post(width: number, top = 16): Box {
  return [8 - width / 2, 0, 8 - width / 2, 8 + width / 2, top, 8 + width / 2];
}

function fenceModel(state: BlockState): Model {
  const rails = runs(state, 2, 12, 14).concat(runs(state, 2, 6, 9));
  const rail = (bounds: Box): Model =>
    box(bounds, runsNorth(bounds) ? { front: null, back: null } : { left: null, right: null });
  return [box(post(4)), rails.map(rail)];
}

export const FENCE: BlockForm = {
  name: 'fence',
  label: { en: 'fence', zh: '栅栏' },
  recipe: [3, 1, '2 stick'],
  fields: {
    states: JOINS,
    joins: ['fence', 'solid'],
    shape: (state) => [post(4)].concat(arms(state, 4, 2, 6, 14)),
    collision: (state) => [post(4, BARRIER_HEIGHT)].concat(arms(state, 4, 4, 0, BARRIER_HEIGHT)),
    model: fenceModel,
    iconState: EAST_TO_WEST,
  },
};

/** A wall is as high as its cell, so that one on another leaves no slit. */
function wallBoxes(state: BlockState, top: number): Box[] {
  if (!state.post && isJoined(state)) return runs(state, 6, 0, top);
  return [post(8, top)].concat(arms(state, 8, 6, 0, top));
}

export const WALL: BlockForm = {
  name: 'wall',
  label: { en: 'wall', zh: '围墙' },
  recipe: [2, 1],
  fields: {
    form: 'boxes',
    states: JOINS.concat([POST]),
    joins: ['wall', 'solid'],
    shape: (state) => wallBoxes(state, 16),
    collision: (state) => wallBoxes(state, BARRIER_HEIGHT),
    iconState: EAST_TO_WEST,
  },
};

/** A sheet with nothing to join is a cross, since a thin rod would be hard to see and to tap. */
function sheets(state: BlockState, width: number): Box[] {
  return runs(isJoined(state) ? state : EVERY_SIDE, width, 0, 16);
}

/** The top row of the tile, which is a pane's frame. */
const PANE_EDGE: BoxFace = { area: [0, 0, 15, 1] };

function paneModel(state: BlockState): Model {
  const end = (side: string): BoxFace => (state[side] ? null : PANE_EDGE);
  return sheets(state, 2).map((bounds) => {
    const ends = runsNorth(bounds)
      ? { back: end('north'), front: end('south') }
      : { left: end('west'), right: end('east') };
    return box(bounds, { ...ends, top: PANE_EDGE, bottom: PANE_EDGE });
  });
}

const SHEET: BlockFields = {
  states: JOINS,
  joins: ['pane', 'wall', 'solid'],
  shape: (state) => sheets(state, 2),
  iconState: EAST_TO_WEST,
};

export const PANE: BlockForm = {
  name: 'pane',
  label: { en: 'pane', zh: '板' },
  recipe: [4, 1],
  fields: { ...SHEET, model: paneModel },
};

/** Flat cards, so its tile should have holes. */
export const BARS: BlockForm = {
  name: 'bars',
  label: { en: 'bars', zh: '栏杆' },
  recipe: [16, 1],
  fields: { ...SHEET, model: (state) => sheets(state, 0).map((bounds) => box(bounds)) },
};
