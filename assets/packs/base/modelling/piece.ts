/** Makers for a block that is one fixed model. */

import {
  type BlockDefinition,
  type Box,
  FACING,
  type Model,
  type TileName,
  turned,
  turnModel,
} from '../../../scripts/registry/pack-api';

export interface Piece extends Partial<Omit<BlockDefinition, 'label' | 'tiles' | 'shape' | 'model'>> {
  readonly name: string;
  readonly en: string;
  readonly zh: string;
  /** Its particles and its colour on the map, and `#side` in its model. */
  readonly tile: TileName;
  readonly boxes: readonly Box[];
  /** Called when the block is first drawn, so that the game's start does not pay for it. */
  readonly draw: () => Model;
}

/** A wooden thing that looks the same from every side. */
export function piece({ en, zh, tile, boxes, draw, ...fields }: Piece): BlockDefinition {
  return {
    label: { en, zh },
    tiles: { side: tile },
    hardness: 0.8,
    sound: 'wood',
    shape: () => boxes,
    model: draw,
    ...fields,
  };
}

const FACING_ONLY = [FACING];

/** A wooden thing that is drawn facing +z, and turns to whoever places it. */
export function facingPiece(given: Piece): BlockDefinition {
  return {
    ...piece(given),
    states: FACING_ONLY,
    shape: (state) => given.boxes.map((each) => turned(each, state)),
    model: (state) => turnModel(given.draw(), state),
  };
}
