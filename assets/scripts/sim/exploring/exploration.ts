import { hypot } from '../../core/exact-math';
import { clamp } from '../../core/numbers';
import {
  type ExplorationView,
  type FoundPlace,
  type Guide,
  MOST_FOUND_PLACES,
  MOST_PINS,
  type Pin,
  type SavedExploration,
} from '../../protocol/exploration';
import type { Place } from '../../voxel/coordinates';
import { areaAround } from '../../worldgen/area';
import type { Environment } from '../environment';
import type { Avatar } from '../players/avatar';
import type { Respawn } from '../players/respawn';
import { ExploredLand } from './explored-land';

/** Blocks that a player sees for the map. It grows by one for each block above `LOWLAND`, so a summit is worth a climb. */
const SIGHT = 208;
const LONGEST_SIGHT = 384;
const LOWLAND = 64;
/** A player looks round again whenever they enter another cube of this side, as a power of two. */
const STRIDE_SHIFT = 3;
/** A place is found from this many blocks outside it, but not from further than `DEPTH` under its entrance and the ground. */
const FINDING_REACH = 4;
const DEPTH = 10;
/** The pointer is put away this near to where it leads. */
const ARRIVAL = 10;

const UNEXPLORED: SavedExploration = { explored: [], found: [], pins: [], guide: null };

/**
 * One player's map. A replica explores the land by itself, since it knows where its player goes, but the room tells it
 * the marks.
 */
export class Exploration implements ExplorationView {
  found: readonly FoundPlace[];
  pins: readonly Pin[];
  guide: Guide;
  private readonly land: ExploredLand;
  private readonly cube = { x: NaN, y: 0, z: 0 };

  constructor(
    private readonly environment: Environment,
    private readonly player: Avatar & { readonly respawn: Respawn },
    private readonly saved = UNEXPLORED,
  ) {
    this.land = new ExploredLand(saved.explored);
    this.found = saved.found;
    this.pins = saved.pins;
    this.guide = saved.guide;
  }

  get home(): Place {
    return this.player.respawn.bed ?? this.environment.spawn;
  }

  get destination(): Pick<Place, 'x' | 'z'> | null {
    return this.guide === 'home' ? this.home : this.guide;
  }

  isExplored(cellX: number, cellZ: number): boolean {
    return this.land.has(cellX, cellZ);
  }

  /** Adds a pin, or changes the symbol of the one that is there. False if there are too many. */
  setPin(pin: Pin): boolean {
    const others = this.pinsApartFrom(pin.x, pin.z);
    if (others.length < MOST_PINS) this.pins = others.concat(pin);
    return others.length < MOST_PINS;
  }

  removePin(x: number, z: number): void {
    const { guide } = this;
    this.pins = this.pinsApartFrom(x, z);
    if (guide !== 'home' && guide?.x === x && guide.z === z) this.guide = null;
  }

  /** Does nothing until the player has moved into another cube, so it is cheap enough for every step. */
  lookAround(): void {
    const { cube } = this;
    const { body } = this.player.movement;
    const x = Math.floor(body.x);
    const y = Math.floor(body.y);
    const z = Math.floor(body.z);
    if (x >> STRIDE_SHIFT === cube.x && y >> STRIDE_SHIFT === cube.y && z >> STRIDE_SHIFT === cube.z) return;
    Object.assign(cube, { x: x >> STRIDE_SHIFT, y: y >> STRIDE_SHIFT, z: z >> STRIDE_SHIFT });
    if (this.land.isEmpty) this.revealKnownPlaces();
    this.land.reveal(x, z, clamp(SIGHT + y - LOWLAND, SIGHT, LONGEST_SIGHT));
    if (this.environment.isReplica) return;
    this.findPlaces(x, y, z);
    const { destination } = this;
    if (!destination || hypot(destination.x - x, destination.z - z) > ARRIVAL) return;
    this.guide = null;
    this.player.events.showMessage('arrived');
  }

  /** Undefined while there is nothing to keep. */
  describe(): SavedExploration | undefined {
    const { land, found, pins, guide } = this;
    if (land.isEmpty && pins.length === 0 && guide === null) return undefined;
    return { ...this.saved, explored: land.describe(), found: found.slice(), pins: pins.slice(), guide };
  }

  private pinsApartFrom(x: number, z: number): Pin[] {
    return this.pins.filter((pin) => pin.x !== x || pin.z !== z);
  }

  /** A save may have no record of exploring, though its player has surely been at these places. */
  private revealKnownPlaces(): void {
    for (const { x, z } of this.player.respawn.keepsakes.concat(this.home, this.environment.spawn))
      this.land.reveal(Math.floor(x), Math.floor(z), SIGHT);
  }

  private findPlaces(x: number, y: number, z: number): void {
    const { landscape } = this.environment;
    for (const place of landscape.places?.placesIn(areaAround(x, z, FINDING_REACH)) ?? []) {
      const { id, kind, name } = place;
      if (this.found.some(([known]) => known === id)) continue;
      if (y < Math.min(place.y, landscape.groundAt(x, z)) - DEPTH) continue;
      const entry: FoundPlace = [id, place.x, place.z];
      this.found = this.found.concat([entry]).slice(-MOST_FOUND_PLACES);
      this.player.events.emit({ type: 'placeFound', kind, name });
    }
  }
}
