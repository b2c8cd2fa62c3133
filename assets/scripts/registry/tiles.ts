/** The number and mean colour of every tile. The baked tiles come first, and those of packs follow. */
import { BASE_TILE_COLORS, TILES } from '../baked/tiles';
import { listArtFiles } from './definitions/pack-art';
import type { Pack } from './definitions/pack';

/** A block's vertex has 12 bits for its tile. */
export const MAX_TILES = 4096;

/** As 0xRRGGBB, by tile. A pack's tile is the colour of `unknown` until its picture has been read. */
export const TILE_COLORS: number[] = BASE_TILE_COLORS.slice();

/** Like the block table, it only grows, so a name keeps its number while the program runs. */
const addedTiles = new Map<string, number>();

export function isBaseTile(name: string): name is keyof typeof TILES {
  return Object.prototype.hasOwnProperty.call(TILES, name);
}

export function findTile(name: string): number | undefined {
  return isBaseTile(name) ? TILES[name] : addedTiles.get(name);
}

/** For a name that has been checked already. */
export function tileOf(name: string): number {
  return findTile(name) ?? TILES.unknown;
}

/** Gives a number to each new texture of these packs. It must come before their blocks are registered. */
export function registerTiles(packs: readonly Pack[]): void {
  for (const pack of packs) {
    const added = listArtFiles([pack], 'textures').filter(({ name }) => findTile(name) === undefined);
    const room = MAX_TILES - TILE_COLORS.length;
    if (added.length > room)
      throw new Error(
        `The pack "${pack.name}" has a bad "textures". It adds ${added.length}, but the atlas has room for ${room} more.`,
      );
    for (const { name } of added) {
      addedTiles.set(name, TILE_COLORS.length);
      TILE_COLORS.push(BASE_TILE_COLORS[TILES.unknown]);
    }
  }
}

/** Replaces the colours of the first tiles, as when an atlas has been made or the worker is told of one. */
export function setTileColors(colors: readonly number[]): void {
  colors.forEach((color, tile) => (TILE_COLORS[tile] = color));
}
