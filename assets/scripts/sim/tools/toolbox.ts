import { FACE_X, FACE_Y, FACE_Z, UP } from '../../core/faces';
import { clamp } from '../../core/numbers';
import type { Blueprint } from '../../protocol/blueprint';
import type { Command } from '../../protocol/commands';
import type { Intent, StrokeStart } from '../../protocol/intent';
import { HOTBAR_SLOTS } from '../../protocol/player-constants';
import { type GreyPicture, isBrush, isShape, type Tool, TOOL_REACH } from '../../protocol/tools';
import type { ToolboxView } from '../../protocol/views';
import { BLOCKS } from '../../registry/blocks/block-table';
import { GIVES_WAY, IS_OPAQUE } from '../../registry/blocks/block-traits';
import { AIR } from '../../registry/blocks/standard-blocks';
import { blockPlacedBy, ITEMS } from '../../registry/items';
import { type Bounds, sidesOf } from '../../voxel/bounds';
import { Body } from '../../voxel/collision';
import { isSamePlace, type Place } from '../../voxel/coordinates';
import { castRay, type Ray, RayHit } from '../../voxel/raycast';
import type { World } from '../../voxel/world';
import { isCutOff } from '../edits/edit';
import type { Preview, Structure } from '../edits/structures';
import type { Events } from '../events';
import { distanceAlong } from '../interaction/aiming';
import { cellAgainst } from '../interaction/placement';
import { Targeting } from '../interaction/targeting';
import type { WorldSystems } from '../world-systems';
import { BrushTool } from './brush-tool';
import { Clipboard } from './clipboard';
import { Corners, shapeCommand, structuresOf } from './corners';
import { Mirroring, type MirrorPlane, planeThrough } from './mirroring';
import { cornersOf, type ToolUser } from './workbench';

/** How far the second corner starts above the cell that was tapped. */
const FIRST_LIFT: Partial<Record<Tool, number>> = { wall: 2, hollow: 4, sphere: 2 };

/**
 * The building tool in the player's hand in creative mode, and what has been marked out with it. It changes nothing in
 * the world itself, and sends commands to the player's workbench instead.
 */
export class Toolbox implements ToolboxView {
  tool: Tool = 'hand';
  corners: Corners | null = null;
  /** Shapes clear their cells rather than fill them. */
  erases = false;
  /** Changes whenever the preview or the buttons do. */
  version = 0;
  readonly mirroring: Mirroring;
  readonly brush: BrushTool;
  private readonly pasteboard = new Clipboard();
  private toolBeforePick: Tool = 'hand';
  private seenMaterial: number | null = null;

  private readonly targeting: Targeting;
  private readonly world: World;
  private readonly events: Events;

  constructor(
    private readonly systems: WorldSystems,
    private readonly player: ToolUser,
  ) {
    const { world, breaker, environment } = systems;
    this.world = world;
    this.events = player.events;
    this.targeting = new Targeting(systems, player);
    this.mirroring = new Mirroring(world, breaker);
    this.brush = new BrushTool(world, environment, player);
  }

  /** The cell that shapes are made of; null if what is held cannot be built with. */
  get material(): number | null {
    const block = blockPlacedBy(this.player.inventory.held);
    if (this.erases && isShape(this.tool)) return AIR;
    if (block === AIR) return null;
    return cellAgainst(block, UP, this.player.movement.yaw);
  }

  /** What `commit` would build. */
  get preview(): Preview | null {
    const { tool, corners } = this;
    return tool === 'stamp' && corners ? this.pasteboard.stamp(corners) : (this.structures()[0] ?? null);
  }

  get clipboard(): Blueprint | null {
    return this.pasteboard.clipboard;
  }

  /** Whether what the tool does is done on both sides of the mirror. */
  get isMirrored(): boolean {
    const { tool } = this;
    return tool === 'hand' || isShape(tool) || isBrush(tool) || (tool === 'paste' && !this.pasteboard.source);
  }

  /** Whether the tool puts a blueprint or a picture at one place, rather than between two corners. */
  get isPlacing(): boolean {
    return this.tool === 'paste' || this.tool === 'stamp';
  }

  choose(tool: Tool): void {
    if (tool === 'pick' && this.tool !== 'pick') this.toolBeforePick = this.isPlacing ? 'hand' : this.tool;
    Object.assign(this, { tool, corners: null, erases: false });
    this.pasteboard.source = null;
    this.brush.isLooking = false;
    this.version++;
  }

  /** For a player who may no longer build. */
  putAway(): void {
    this.mirroring.plane = null;
    this.choose('hand');
  }

  /** Puts a blueprint on the clipboard, and with `toPaste` also chooses the paste tool. */
  hold(blueprint: Blueprint, toPaste = true): void {
    if (toPaste) this.choose('paste');
    this.version++;
    this.pasteboard.hold(blueprint);
  }

  holdRelief(picture: GreyPicture): void {
    this.choose('stamp');
    this.pasteboard.holdRelief(picture);
  }

  /** A brush starts at a touch, and the preview of a paste or stamp can be dragged. Any other drag turns the view. */
  strokeAlong(ray: Ray): StrokeStart {
    if (isBrush(this.tool))
      return !this.brush.isLooking && castRay(this.world, ray, TOOL_REACH, new RayHit()) ? 'press' : 'never';
    const bounds = this.isPlacing ? this.preview?.bounds : undefined;
    return bounds && isInTheWay(bounds, ray) ? 'drag' : 'never';
  }

  /** One step of the rules, with any tool but the hand. */
  step(intent: Intent): void {
    const { tool, corners } = this;
    const isTapped = intent.usePressed || intent.digPressed;
    this.targeting.aim(intent.aim, true);
    const material = corners && isShape(tool) ? this.material : null;
    if (material !== this.seenMaterial) this.version++;
    this.seenMaterial = material;
    const { target } = this.targeting;
    if (isBrush(tool)) {
      const isDown = isTapped || intent.use || intent.dig || intent.stroke || intent.strokePressed;
      const coat = this.material ?? AIR;
      if (isDown && tool === 'paint' && !IS_OPAQUE[coat]) this.events.showMessage('needsBlock');
      else this.brush.step(tool, isDown, target, coat, this.mirroring.plane);
    } else if (target && isTapped) {
      this.tap(target);
    } else if (
      target &&
      (intent.stroke || intent.strokeLifted || (intent.hasCrosshair && !corners?.isFixed))
    ) {
      this.hover(target);
    } else if (isTapped) {
      this.events.showMessage('tooFar');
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

  liftFirstCorner(by: number): void {
    this.corners?.liftFirst(by);
    this.version++;
  }

  stopMirroring(): void {
    this.setMirror(null);
    this.version++;
  }

  /** Sizes a brush or a stamp, or nudges the mirror. */
  resize(by: number): void {
    if (this.tool === 'stamp') this.pasteboard.resize(by);
    else if (this.tool === 'mirror') this.setMirror(this.mirroring.nudged(by));
    else this.brush.resize(by);
    this.version++;
  }

  turn(): void {
    this.pasteboard.turn();
    this.version++;
  }

  /** Flips the paste left for right, as the player sees it. */
  flip(): void {
    this.pasteboard.flip(this.sideways());
    this.version++;
  }

  /** The corners are cleared, since those for erasing lie inside blocks and those for building lie in front of them. */
  toggleErasing(): void {
    this.erases = !this.erases;
    this.corners = null;
    this.version++;
  }

  toggleLooking(): void {
    this.brush.isLooking = !this.brush.isLooking;
    this.version++;
  }

  /** Forgets what has been marked out, or if nothing has been, puts the tool away. */
  dismiss(): void {
    if (this.tool === 'mirror') this.setMirror(null);
    if (!this.corners || this.isPlacing) return this.choose('hand');
    this.corners = null;
    this.version++;
  }

  commit(): void {
    const { tool, corners, preview } = this;
    const { source } = this.pasteboard;
    if (tool === 'mirror') return this.choose('hand');
    if (!preview || !corners) return corners ? this.events.showMessage('needsBlock') : undefined;
    if (source && isCutOff(preview.bounds, this.world.height)) return this.events.showMessage('tooHigh');
    if (preview.bounds.top >= this.world.height) this.events.showMessage('cutOff');
    this.build(this.commandFor(corners, preview));
    if (source) this.choose('hand');
  }

  /** Copies the selection, to be pasted or moved. For a move, the preview starts where the selection stands. */
  takeSelection(moves: boolean): void {
    const bounds = this.corners?.bounds;
    if (!bounds) return;
    this.player.workbench.submit({ type: 'copy', ...cornersOf(bounds) }, (error, outcome) => {
      if (error || this.player.isVisitor) return this.player.editor.report(error);
      const blueprint = outcome as Blueprint;
      this.hold(blueprint);
      if (!moves) return;
      const middle = {
        x: bounds.west + (blueprint.width >> 1),
        y: bounds.bottom,
        z: bounds.north + (blueprint.depth >> 1),
      };
      this.pasteboard.source = bounds;
      this.corners = new Corners(middle, AIR, 0, this.world.height);
    });
  }

  eraseSelection(): void {
    if (this.corners) this.build(shapeCommand('box', this.corners, AIR, null));
  }

  /** The command that builds what the preview shows. */
  private commandFor(corners: Corners, { bounds }: Preview): Command {
    const { tool, pasteboard } = this;
    const { source, pose, clipboard } = pasteboard;
    const [at, mirror] = [cornersOf(bounds).from, this.mirroring.plane];
    if (isShape(tool)) return shapeCommand(tool, corners, this.material as number, mirror);
    if (tool === 'stamp') return pasteboard.stampCommand(corners) as Command;
    if (source) return { type: 'moveBuild', ...cornersOf(source), at, pose };
    return { type: 'pasteBuild', blueprint: clipboard as Blueprint, at, pose, mirror };
  }

  private setMirror(plane: MirrorPlane | null): void {
    this.player.workbench.submit({ type: 'setMirror', plane });
  }

  private build(command: Command): void {
    this.player.workbench.submit(command);
    this.corners = null;
    this.version++;
    this.events.swung();
    this.events.playSound('piston');
  }

  private tap(hit: RayHit): void {
    const { tool, corners } = this;
    this.events.playSound('latch');
    this.version++;
    if (tool === 'pick') return this.pick(hit.block);
    if (tool === 'mirror') return this.setMirror(planeThrough(hit, this.sideways()));
    if (corners) corners.second = this.markedCell(hit);
    else this.corners = new Corners(this.markedCell(hit), hit.block, this.firstLift(), this.world.height);
    // The second tap sets a sphere's radius exactly, so any earlier lift is dropped.
    if (corners && tool === 'sphere') corners.lift = 0;
    if (this.corners) this.corners.isFixed = corners !== null || this.isPlacing;
  }

  private hover(hit: RayHit): void {
    const cell = this.markedCell(hit);
    const { corners } = this;
    if (corners ? isSamePlace(corners.second, cell) : !this.isPlacing) return;
    if (corners) corners.second = cell;
    else this.corners = new Corners(cell, AIR, this.firstLift(), this.world.height);
    this.version++;
  }

  private firstLift(): number {
    return this.tool === 'stamp' ? 16 : (FIRST_LIFT[this.tool] ?? 0);
  }

  /**
   * Tools that add go in front of the face, and those that work on what is there go into it. A selection
   * is of what stands on the ground, so it leaves the turf out.
   */
  private markedCell({ x, y, z, face, block }: RayHit): Place {
    const { tool } = this;
    const isOnGround = face === UP && BLOCKS[block].group === 'ground';
    const selectsBlock = tool === 'select' && !isOnGround;
    const isInto = this.erases || selectsBlock || tool === 'replace' || tool === 'stamp' || GIVES_WAY[block];
    const out = isInto ? 0 : 1;
    return {
      x: x + FACE_X[face] * out,
      y: clamp(y + FACE_Y[face] * out, 1, this.world.height - 1),
      z: z + FACE_Z[face] * out,
    };
  }

  private pick(block: number): void {
    const { inventory, workbench } = this.player;
    const { palette } = this.systems.environment.content;
    const item = palette.includes(block) ? block : palette.find((each) => blockPlacedBy(each) === block);
    if (item === undefined) return this.events.showMessage('needsBlock');
    const slot = inventory.items.indexOf(item);
    if (slot >= 0 && slot < HOTBAR_SLOTS) workbench.submit({ type: 'select', slot });
    else workbench.submit({ type: 'takeFromPalette', item: ITEMS[item].name });
    this.choose(this.toolBeforePick);
  }

  /** The axis that runs from the player's left to their right. */
  private sideways(): 'x' | 'z' {
    return Math.round(this.player.movement.yaw / 90) & 1 ? 'z' : 'x';
  }

  private structures(): Structure[] {
    const { tool, corners, material } = this;
    if (corners && isShape(tool) && material !== null)
      return structuresOf(tool, corners, material, this.systems);
    const pasting = corners && tool === 'paste' && this.pasteboard.pasting(corners);
    return pasting ? [pasting] : [];
  }
}

function isInTheWay(bounds: Bounds, ray: Ray): boolean {
  const [width, height, depth] = sidesOf(bounds);
  const body = Object.assign(new Body(Math.max(width, depth) / 2, height), {
    x: bounds.west + width / 2,
    y: bounds.bottom,
    z: bounds.north + depth / 2,
  });
  // From inside it, every drag would move it and none look.
  const distance = distanceAlong(ray, body, TOOL_REACH);
  return distance > 0 && distance < TOOL_REACH;
}
