/** Finds out whether a tomb can be solved, by working its puzzles on the real rules with a player's commands. */
import { finish } from '../../../assets/scripts/core/finish';
import type { Command } from '../../../assets/scripts/protocol/commands';
import { Intent, STEP } from '../../../assets/scripts/protocol/intent';
import { BLOCKS } from '../../../assets/scripts/registry/blocks/block-table';
import { IS_PART } from '../../../assets/scripts/registry/blocks/block-traits';
import type { Content } from '../../../assets/scripts/registry/content';
import { newWorld } from '../../../assets/scripts/sim/new-world';
import type { Player } from '../../../assets/scripts/sim/players/player';
import { Simulation } from '../../../assets/scripts/sim/simulation';
import { MemoryStore } from '../../../assets/scripts/storage/memory-store';
import { WorldLibrary } from '../../../assets/scripts/storage/worlds/world-library';
import type { Place as Cell } from '../../../assets/scripts/voxel/coordinates';
import { isInAny } from '../../../assets/scripts/worldgen/area';
import { cellOfPiece, type Placement } from '../../../assets/bundles/wilds/places/plan/parts';
import type { Site } from '../../../assets/bundles/wilds/places/site';
import type { WorldSpec } from '../../../assets/scripts/worldgen/world-spec';
import { isReached, type Reached, walkFrom } from './walker';

/** Seconds in which a signal crosses any puzzle that has no delays. */
const SETTLING = 1;
const HARMFUL = ['spike_trap', 'cracked_floor'];

export class TombRaider {
  readonly simulation: Simulation;
  private readonly player: Player;
  private readonly placements: readonly Placement[];

  constructor(
    spec: WorldSpec,
    content: Content,
    private readonly site: Site,
  ) {
    const { state, files } = finish(
      new WorldLibrary(new MemoryStore()).create(newWorld(spec, 'creative', '', 0)),
    );
    const readFailed = (error: Error): void => {
      throw error;
    };
    this.simulation = new Simulation({
      state,
      files,
      content,
      listener: { event: () => undefined, readFailed },
    });
    this.player = this.simulation.join('raider', true);
    this.placements = site.partsAtOnce().placements;
  }

  /** Null if the treasure was reached, or else what stood in the way. */
  raid(): string | null {
    const [vault] = this.roomsOf('tomb_vault');
    const puzzles = this.roomsOf('tomb_puzzle');
    if (!vault || puzzles.length === 0) return 'it lacks a vault or a puzzle';
    if (this.canWalkToVault()) return 'its puzzles can be passed by';
    for (const room of puzzles) {
      this.goTo(cellOfPiece(room, 0, room.piece.sink, 5));
      this.wait(SETTLING);
      if (!this.isSealed(room)) return `${room.piece.name} opened by itself`;
      if (!this.solve(room)) return `${room.piece.name} stayed shut`;
      this.wait(2);
    }
    return this.canWalkToVault() ? null : 'there is no safe way to its vault';
  }

  /** Whether one can walk from the open air to the middle of the vault, as the tomb now is, without meeting a trap. */
  private canWalkToVault(): boolean {
    const [vault] = this.roomsOf('tomb_vault');
    return isReached(this.walk(), cellOfPiece(vault, 0, vault.piece.sink, 2));
  }

  private walk(): Reached {
    const { simulation, site } = this;
    const areas = [...this.placements, ...site.partsAtOnce().pavings].map(({ area }) => area);
    const { west, north, east, south } = site.place.area;
    this.goTo({ x: (west + east) >> 1, y: 250, z: (north + south) >> 1 });
    const isSafe = (cell: number): boolean => !HARMFUL.includes(BLOCKS[cell].name);
    return walkFrom(simulation.world, site.place, true, (x, z) => isInAny(areas, x, z), isSafe);
  }

  private roomsOf(pool: string): Placement[] {
    return this.placements.filter(({ piece }) => piece.pools.includes(pool));
  }

  /** It knows the kinds of puzzle, but not their answers. */
  private solve(room: Placement): boolean {
    const [levers, buttons, gates] = ['lever', 'button', 'or_gate'].map((name) => this.find(room, name));
    const isOpen = (seconds = SETTLING): boolean => (this.wait(seconds), !this.isSealed(room));
    // In Gray code, each setting of the levers is one pull from the last.
    for (let pull = 1; pull < 2 ** levers.length; pull++) {
      this.tap(levers[Math.log2(pull & -pull)]);
      if (isOpen()) return true;
    }
    for (let tries = 0; tries < 12 && buttons.length === 2; tries++) {
      this.tap(buttons[tries & 1]);
      this.wait(tries >> 1);
      this.tap(buttons[~tries & 1]);
      if (isOpen(5)) return true;
    }
    for (let round = 0; round < gates.length; round++) {
      for (const gate of gates) this.turnForMostPower(room, gate);
      if (isOpen()) return true;
    }
    return this.mendWire(room) && isOpen();
  }

  private turnForMostPower(room: Placement, gate: Cell): void {
    const { circuits } = this.simulation.systems;
    const countLive = (): number =>
      this.find(room, 'wire').filter(({ x, y, z }) => circuits.isLive(x, y, z)).length;
    const before = countLive();
    for (let turns = 0; turns < 4 && countLive() <= before; turns++) {
      this.tap(gate);
      this.wait(SETTLING / 2);
    }
  }

  /** Fills the gaps in straight runs of wire, if the room's chest holds enough for that. */
  private mendWire(room: Placement): boolean {
    const { world, environment } = this.simulation;
    const [chest] = this.find(room, 'chest');
    const spares = (chest && environment.landscape.lootIn?.(chest.x >> 4, chest.z >> 4)) ?? [];
    const count = spares.flatMap(({ items }) => items).find(({ name }) => name === 'wire')?.count ?? 0;
    const hasPart = ({ x, y, z }: Cell, dx: number, dz: number): boolean =>
      [1, 2].some((step) => IS_PART[world.getCell(x + dx * step, y, z + dz * step)]);
    const gaps = this.find(room, 'air').filter(
      (at) => (hasPart(at, 1, 0) && hasPart(at, -1, 0)) || (hasPart(at, 0, 1) && hasPart(at, 0, -1)),
    );
    if (gaps.length > count) return false;
    for (const at of gaps) this.send({ type: 'setBlock', at, block: 'wire', state: {} });
    return true;
  }

  private isSealed(room: Placement): boolean {
    const { x, y, z } = cellOfPiece(room, 0, room.piece.sink, -4);
    return BLOCKS[this.simulation.world.getCell(x, y, z)].name === 'tomb_seal';
  }

  /** Among the cells that stand on a room's floor. */
  private find({ area, floor }: Placement, name: string): Cell[] {
    const found: Cell[] = [];
    for (let z = area.north + 1; z < area.south; z++)
      for (let x = area.west + 1; x < area.east; x++)
        if (BLOCKS[this.simulation.world.getCell(x, floor + 1, z)].name === name)
          found.push({ x, y: floor + 1, z });
    return found;
  }

  /** It stands in the part's cell, and looks down. */
  private tap(at: Cell): void {
    this.goTo(at);
    const intent = Object.assign(new Intent(), { usePressed: true });
    Object.assign(intent.aim, { dx: 0, dy: -1, dz: 0 });
    this.send({ type: 'input', ...intent.pack(true) });
    this.wait(STEP);
  }

  private goTo({ x, y, z }: Cell): void {
    this.send({ type: 'teleport', to: { x: x + 0.5, y, z: z + 0.5 } });
  }

  private send(command: Command): void {
    const { simulation } = this;
    simulation.submit(this.player, command, (error) => {
      if (error) throw error;
    });
    do while (simulation.edits.step());
    while (simulation.updateChunks() || simulation.chunks.isLoading);
  }

  private wait(seconds: number): void {
    for (let steps = Math.round(seconds / STEP); steps > 0; steps--) this.simulation.step();
  }
}
