import { BLOCK_TABLE } from '../../world/block-table';
import { AIR, blockId, IS_OPAQUE } from '../../world/blocks';
import { FACE_X, FACE_Y, FACE_Z, UP, WORLD_HEIGHT } from '../../world/coordinates';
import { castRay, RayHit, type Ray } from '../../world/raycast';
import type { World } from '../../world/world';
import type { PlayEvents } from '../events';
import type { Place } from '../fate';
import type { Intent } from '../intent';
import { HOTBAR_SLOTS } from '../items/inventory';
import { isBlock, ITEMS, PALETTE } from '../items/items';
import { stateAgainst } from '../placement';
import type { Simulation } from '../simulation';
import type { Blueprint } from './blueprint';
import { Corners, figuresOf } from './corners';
import { sparingFloor, type Edit, type Region } from './edit';
import { box, type Figure, type Preview } from './figures';
import { Mirroring } from './mirroring';
import { flipPose, footprint, Pasting, UPRIGHT, Vacating, type Pose } from './pasting';
import { Sculptor } from './sculptor';
import { Stamp, type GreyPicture } from './stamp';
import { isBrush, isShape, TOOL_REACH, type Tool, type Workbench } from './tools';

/** How far the second corner starts above the cell that was tapped. */
const FIRST_LIFT: Partial<Record<Tool, number>> = { wall: 2, hollow: 4, sphere: 2 };
const STAMP_SIDES = [16, 24, 32, 48, 64, 96, 128, 192, 256];

/** The building tool in the player's hand in creative mode, and what has been marked out with it. */
export class Toolbox {
  /** Set by the game, which has the time to give. */
  bench: Workbench | null = null;
  tool: Tool = 'hand';
  corners: Corners | null = null;
  /** Shapes clear their cells rather than fill them. */
  erases = false;
  clipboard: Blueprint | null = null;
  /** Null if nothing is in reach. Rewritten by `aim`. */
  target: RayHit | null = null;
  /** Whether an unfinished shape follows the aim, as it should with a crosshair. */
  followsAim = false;
  /** Changes whenever the preview or the buttons do. */
  version = 0;
  readonly mirroring: Mirroring;
  readonly sculptor: Sculptor;
  private pose: Pose = UPRIGHT;
  /** Where the clipboard is being moved from. */
  private source: Region | null = null;
  private picture: GreyPicture | null = null;
  private stampSize = 3;
  private toolBeforePick: Tool = 'hand';
  private seenHeld = AIR;
  private readonly hit = new RayHit();

  constructor(
    private readonly world: World,
    private readonly game: Simulation,
    private readonly events: PlayEvents,
  ) {
    this.mirroring = new Mirroring(world);
    this.sculptor = new Sculptor(world);
  }

  /** The cell that shapes are made of; null if what is held cannot be built with. */
  get material(): number | null {
    const { held } = this.game.inventory;
    const { places } = ITEMS[held];
    const block = places ? blockId(places) : held;
    if (this.erases && isShape(this.tool)) return AIR;
    if (block === AIR || !isBlock(block) || BLOCK_TABLE[block].support === 'half') return null;
    return block | (stateAgainst(block, UP, this.game.player.yaw) << 8);
  }

  /** What `commit` would build. */
  get preview(): Preview | null {
    return this.stamp() ?? this.figures()[0] ?? null;
  }

  /** Whether the tool puts something ready-made at one place. */
  get isPlacing(): boolean {
    return this.tool === 'paste' || this.tool === 'stamp';
  }

  choose(tool: Tool): void {
    if (tool === 'pick' && this.tool !== 'pick') this.toolBeforePick = this.isPlacing ? 'hand' : this.tool;
    Object.assign(this, { tool, corners: null, source: null, target: null, erases: false });
    this.sculptor.isLooking = false;
    this.version++;
  }

  /** Takes a blueprint in hand, to be pasted. */
  hold(blueprint: Blueprint): void {
    this.choose('paste');
    this.clipboard = blueprint;
    this.pose = UPRIGHT;
  }

  holdRelief(picture: GreyPicture): void {
    this.choose('stamp');
    this.picture = picture;
    this.pose = UPRIGHT;
  }

  /** For a new world. The clipboard comes along. */
  reset(): void {
    this.choose('hand');
    this.mirroring.plane = null;
  }

  aim(ray: Ray): void {
    this.target = castRay(this.world, ray, TOOL_REACH, this.hit) ? this.hit : null;
  }

  /** One step of the rules, with any tool but the hand. */
  step(intent: Intent): void {
    const { tool, corners, bench } = this;
    const isTapped = intent.usePressed || intent.digPressed;
    this.game.builder.aim(intent);
    if (this.game.inventory.held !== this.seenHeld) this.version++;
    this.seenHeld = this.game.inventory.held;
    const { target } = this;
    if (isBrush(tool)) {
      const isDown = isTapped || intent.use || intent.dig || intent.stroke || intent.strokePressed;
      const coat = this.material ?? AIR;
      if (isDown && tool === 'paint' && !IS_OPAQUE[coat & 255]) this.events.remarked('needsBlock');
      else if (bench) this.sculptor.step(tool, isDown, target, coat, this.mirroring.plane, bench);
    } else if (target && isTapped) {
      this.tap(target);
    } else if (target && this.followsAim && !corners?.isFixed) {
      this.hover(target);
    } else if (isTapped) {
      this.events.remarked('tooFar');
    }
  }

  /** Raises or lowers the second corner, a paste or a stamp's peak, or changes a sphere's radius. */
  lift(by: number): void {
    const { corners } = this;
    if (!corners) return;
    const reach = (): number => (this.tool === 'sphere' ? corners.radius : corners.far.y);
    const before = reach();
    corners.lift += by;
    if (reach() === before) corners.lift -= by;
    this.version++;
  }

  /** Of a brush or a stamp. */
  resize(by: number): void {
    if (this.tool === 'stamp')
      this.stampSize = Math.max(0, Math.min(STAMP_SIDES.length - 1, this.stampSize + by));
    else this.sculptor.resize(by);
    this.version++;
  }

  /** Clockwise from above. */
  turn(): void {
    this.pose = { ...this.pose, turns: (this.pose.turns + 3) & 3 };
    this.version++;
  }

  /** Left for right, as the player sees it. */
  flip(): void {
    this.pose = flipPose(this.pose, this.sideways());
    this.version++;
  }

  toggle(option: 'erases' | 'looks'): void {
    if (option === 'erases') this.erases = !this.erases;
    else this.sculptor.isLooking = !this.sculptor.isLooking;
    this.version++;
  }

  /** Forgets what has been marked out, or if nothing has been, puts the tool away. */
  dismiss(): void {
    if (this.tool === 'mirror') this.mirroring.plane = null;
    if (!this.corners || this.isPlacing) return this.choose('hand');
    this.corners = null;
    this.version++;
  }

  commit(): void {
    const { tool, source } = this;
    if (tool === 'mirror') return this.choose('hand');
    const [stamp, figures] = [this.stamp(), this.figures()];
    const [first] = figures;
    if (!stamp && !first) return this.corners ? this.events.remarked('needsBlock') : undefined;
    if ((stamp ?? first).region.y1 >= WORLD_HEIGHT) this.events.remarked('cutOff');
    if (stamp) this.build([stamp.edit()]);
    else if (source && first instanceof Pasting) this.build([first, new Vacating(source, first)]);
    else this.build(this.mirroring.withTwins(figures));
    if (source) this.choose('hand');
  }

  /** Reads the selection, and hands it over. */
  readSelection(done: (blueprint: Blueprint) => void): void {
    if (this.corners) this.bench?.copy(this.corners.region, done);
  }

  /** Takes the selection in hand, to be pasted or moved. Its ghost starts where it stands. */
  takeSelection(moves: boolean): void {
    const region = this.corners?.region;
    this.readSelection((blueprint) => {
      this.hold(blueprint);
      if (!moves || !region) return;
      const middle = {
        x: region.x0 + (blueprint.width >> 1),
        y: region.y0,
        z: region.z0 + (blueprint.depth >> 1),
      };
      this.source = region;
      this.corners = new Corners(middle, AIR, 0);
    });
  }

  eraseSelection(): void {
    if (this.corners) this.build(this.mirroring.withTwins([box(this.corners.region, AIR)]));
  }

  private build(edits: readonly Edit[]): void {
    this.bench?.apply(edits.map(sparingFloor));
    this.corners = null;
    this.version++;
    this.events.swung();
    this.events.heard('piston');
  }

  private tap(hit: RayHit): void {
    const { tool, corners } = this;
    this.events.heard('latch');
    this.version++;
    if (tool === 'pick') return this.pick(hit.block);
    if (tool === 'mirror') return this.mirroring.place(hit, this.sideways());
    if (corners) corners.second = this.cellOf(hit);
    else this.corners = new Corners(this.cellOf(hit), hit.block, this.firstLift());
    // A sphere that is given an edge is as large as that and no more.
    if (corners && tool === 'sphere') corners.lift = 0;
    if (this.corners) this.corners.isFixed = corners !== null || this.isPlacing;
  }

  private hover(hit: RayHit): void {
    const cell = this.cellOf(hit);
    const { corners } = this;
    if (corners ? isSamePlace(corners.second, cell) : !this.isPlacing) return;
    if (corners) corners.second = cell;
    else this.corners = new Corners(cell, AIR, this.firstLift());
    this.version++;
  }

  private firstLift(): number {
    return this.tool === 'stamp' ? 16 : (FIRST_LIFT[this.tool] ?? 0);
  }

  /** Tools that add go in front of the face, and those that work on what is there go into it. */
  private cellOf({ x, y, z, face, block }: RayHit): Place {
    const isInto =
      this.erases || ['replace', 'select', 'stamp'].includes(this.tool) || BLOCK_TABLE[block].replaceable;
    const out = isInto ? 0 : 1;
    return {
      x: x + FACE_X[face] * out,
      y: Math.max(1, Math.min(WORLD_HEIGHT - 1, y + FACE_Y[face] * out)),
      z: z + FACE_Z[face] * out,
    };
  }

  private pick(block: number): void {
    const { inventory } = this.game;
    const slot = inventory.items.indexOf(block);
    if (!PALETTE.includes(block)) return this.events.remarked('needsBlock');
    if (slot >= 0 && slot < HOTBAR_SLOTS) inventory.select(slot);
    else inventory.put(inventory.selected, block, 1);
    this.choose(this.toolBeforePick);
  }

  /** The axis that runs from the player's left to their right. */
  private sideways(): 'x' | 'z' {
    return Math.round(this.game.player.yaw / 90) & 1 ? 'z' : 'x';
  }

  private figures(): Figure[] {
    const { tool, corners, clipboard, material } = this;
    if (corners && isShape(tool) && material !== null) return figuresOf(tool, corners, material, this.world);
    if (!corners || tool !== 'paste' || !clipboard) return [];
    const [width, depth] = footprint(clipboard, this.pose);
    const { x, z } = corners.second;
    return [
      new Pasting(clipboard, { x: x - (width >> 1), y: corners.far.y, z: z - (depth >> 1) }, this.pose),
    ];
  }

  private stamp(): Stamp | null {
    const { corners, picture } = this;
    if (this.tool !== 'stamp' || !corners || !picture) return null;
    return new Stamp(
      picture,
      corners.second,
      STAMP_SIDES[this.stampSize],
      Math.max(1, corners.lift),
      this.pose.turns,
    );
  }
}

function isSamePlace(a: Place, b: Place): boolean {
  return a.x === b.x && a.y === b.y && a.z === b.z;
}
