/** What is marked on the map, apart from players. */
import { TILES } from '../../../scripts/baked/tiles';
import { PIN_SYMBOLS } from '../../../scripts/protocol/exploration';
import type { PlayerView } from '../../../scripts/protocol/views';
import { placeSymbol, SEAL_RED } from '../../../scripts/ui/drawing/overlays/place-title';
import type { ScreenContext } from '../../../scripts/ui/screens/context';
import type { Place as Cell } from '../../../scripts/voxel/coordinates';
import { areaAround } from '../../../scripts/worldgen/area';
import type { Hut, Landscape } from '../../../scripts/worldgen/landscape';
import type { Place } from '../../../scripts/worldgen/place';

/** Traders' huts within this many chunks of the player are marked, explored or not. */
const HUT_REACH = 24;

export interface Mark {
  readonly kind: 'home' | 'bundle' | 'pin' | 'place' | 'hut' | 'spot';
  /** The column that it stands in, and the y at which a player can stand there if that is known. */
  readonly x: number;
  readonly z: number;
  readonly y?: number;
  readonly tile: number;
  /** Behind the tile, as 0xRRGGBB. */
  readonly color: number;
  readonly name: string;
}

/** Behind the picture of an item. Other marks are a white symbol on a colour. */
export const ITEM_BACKING = 0xfffaee;

export const PIN_LOOKS: Readonly<Record<(typeof PIN_SYMBOLS)[number], Pick<Mark, 'tile' | 'color'>>> = {
  flag: { tile: TILES.icon_flag, color: 0xd8452e },
  star: { tile: TILES.icon_star, color: 0xd99a1c },
  house: { tile: TILES.icon_home, color: 0x3d8f48 },
  pick: { tile: TILES.icon_dig, color: 0x3a6fb5 },
  bag: { tile: TILES.icon_bag, color: 0x8a55b0 },
  cross: { tile: TILES.icon_close, color: 0x3b2c22 },
};

/** A place with nothing there, which the player has tapped or is being guided to. */
export function spotMark(x: number, z: number): Mark {
  return { kind: 'spot', x, z, tile: TILES.icon_locate, color: 0x3b2c22, name: `x ${x}  z ${z}` };
}

/** Looks up the huts and the found places, a slice at a time, and lists them with the player's own marks. */
export class MarkFinder {
  /** Changes whenever more have been looked up. */
  version = 0;
  /** By id. Null if the land has no such place. */
  private readonly places = new Map<string, Place | null>();
  private huts: readonly Hut[] = [];
  private work: Generator<void, void> | null = null;

  constructor(private readonly landscape: Landscape) {}

  search(player: PlayerView): void {
    this.work = this.lookUp(player);
  }

  /** Does one slice. False if there is none to do. */
  step(): boolean {
    const slice = this.work?.next();
    if (!slice?.done) return slice !== undefined;
    this.work = null;
    this.version++;
    return true;
  }

  /** The most important come first. */
  list(context: ScreenContext): Mark[] {
    const { exploration, respawn } = context.game.player;
    const { found, pins, home, guide } = exploration;
    const marks: Mark[] = [];
    const add = (
      kind: Mark['kind'],
      at: Omit<Cell, 'y'> & Partial<Cell>,
      tile: number,
      color: number,
      name: string,
    ): void =>
      void marks.push({ kind, x: Math.floor(at.x), y: at.y, z: Math.floor(at.z), tile, color, name });
    if (respawn.bed) add('home', home, TILES.bed, ITEM_BACKING, context.say('bedMark'));
    else add('home', home, TILES.icon_home, 0x6b4a2f, context.say('spawnMark'));
    for (const at of respawn.keepsakes)
      add('bundle', at, TILES.keepsake_top, ITEM_BACKING, context.say('bundleMark'));
    for (const pin of pins) {
      const { tile, color } = PIN_LOOKS[PIN_SYMBOLS[pin.symbol] ?? 'flag'];
      add('pin', pin, tile, color, context.say('pinMark'));
    }
    for (const [id] of found) {
      const place = this.places.get(id);
      if (place)
        add('place', place, placeSymbol(place.kind), SEAL_RED, place.name[context.settings.language]);
    }
    for (const hut of this.huts) add('hut', hut, TILES.coin, ITEM_BACKING, context.say('hutMark'));
    if (guide && guide !== 'home' && !marks.some(({ x, z }) => x === guide.x && z === guide.z))
      marks.push(spotMark(guide.x, guide.z));
    return marks;
  }

  private *lookUp({ movement: { body }, exploration }: PlayerView): Generator<void, void> {
    const { landscape, places } = this;
    for (const [id, x, z] of exploration.found) {
      if (places.has(id)) continue;
      places.set(
        id,
        landscape.places?.placesIn(areaAround(x, z, 0)).find((place) => place.id === id) ?? null,
      );
      yield;
    }
    const huts: Hut[] = [];
    const [cx, cz] = [Math.floor(body.x) >> 4, Math.floor(body.z) >> 4];
    for (let z = cz - HUT_REACH; z <= cz + HUT_REACH; z++) {
      for (let x = cx - HUT_REACH; x <= cx + HUT_REACH; x++) {
        const hut = landscape.hutIn(x, z);
        if (hut) huts.push(hut);
      }
      yield;
    }
    const distanceTo = ({ x, z }: Hut): number => Math.hypot(x - body.x, z - body.z);
    this.huts = huts.sort((a, b) => distanceTo(a) - distanceTo(b));
  }
}
