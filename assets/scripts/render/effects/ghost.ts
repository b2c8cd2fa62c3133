import { TILES } from '../../baked/tiles';
import { isBrush, type Mirror } from '../../protocol/tools';
import { mirrorBounds, mirrorPlace, type Preview } from '../../sim/edits/structures';
import type { Toolbox } from '../../sim/tools/toolbox';
import { type Bounds, boundsBetween, sidesOf } from '../../voxel/bounds';
import type { Place } from '../../voxel/coordinates';
import type { Camera } from '../camera';
import { DrawLayer } from '../layer';
import { GHOST_MATERIAL } from '../shaders/sprites';
import { UNIFORM, type Uniforms } from '../shaders/uniforms';
import { rgba, SpriteBatch } from '../sprite-batch';
import { meshGhost, PLAN_LOOK, TOOL_LOOK } from './ghost-mesher';

/** Lines are opaque, which the shader takes as a sign to draw them through everything. */
const FRAME = rgba(0xffd257);
const FIRST_CORNER = rgba(0xffffff);
const TWIN = rgba(0x7fd4ff);
const PLANE = rgba(0x7fd4ff, 0.9);
const RING_SIDES = 20;
/** Blocks that a mirror's plane is drawn to each side. */
const PLANE_REACH = 12;

/**
 * Draws what a building tool is about to do: a see-through model, its frame, a brush's ring and the mirror. In survival
 * mode, which has no tools, it draws a blueprint that is being built by hand.
 */
export class Ghost {
  readonly layer = new DrawLayer('ghost', GHOST_MATERIAL);
  plan: Preview | null = null;
  framesPlan = false;
  private readonly lines = new SpriteBatch('ghost', GHOST_MATERIAL, 256, this.layer);
  /** Two models: the one that is shown, and the one that is being made. */
  private readonly models = [0, 1].map(() => new SpriteBatch('ghost', GHOST_MATERIAL, 64, this.layer));
  private making: { readonly slices: Generator<void, void>; readonly preview: Preview } | null = null;
  private toolPreview: Preview | null = null;
  private shown: Preview | null = null;
  private seenToolbox: Toolbox | null = null;
  private seenVersion = -1;
  /** Where the quads are measured from, in the world. */
  private readonly anchor = [0, 0, 0];

  /** The model is made over several frames, `slices` at a time. The last one stays until then. */
  draw(camera: Camera, uniforms: Uniforms, toolbox: Toolbox, aimed: Place | null, slices: number): void {
    const { lines, anchor } = this;
    const { tool, corners } = toolbox;
    const { plane } = toolbox.mirroring;
    if (toolbox !== this.seenToolbox || toolbox.version !== this.seenVersion)
      this.toolPreview = toolbox.preview;
    this.seenToolbox = toolbox;
    this.seenVersion = toolbox.version;
    this.makeModel(slices);
    if (tool === 'hand' && !plane && !this.plan) return;

    const { west = camera.originX, bottom = 0, north = camera.originZ } = this.shown?.bounds ?? {};
    anchor.splice(0, 3, west, bottom, north);
    const isInside = this.shown?.bounds.contains(
      Math.floor(camera.worldX),
      Math.floor(camera.y),
      Math.floor(camera.worldZ),
    );
    uniforms.set(UNIFORM.ghost, west - camera.originX, bottom, north - camera.originZ, isInside ? 1 : 0);
    if (this.shown) this.models[0].draw();
    const bounds = (this.framesPlan ? this.plan : this.toolPreview)?.bounds ?? corners?.bounds;
    lines.begin();
    lines.useTile(TILES.white);
    if (bounds) this.addFrame(camera, bounds, FRAME);
    if (tool === 'select' && corners)
      this.addFrame(camera, boundsBetween(corners.first, corners.first), FIRST_CORNER);

    if (isBrush(tool) && aimed) this.addRing(camera, toolbox, aimed, FRAME);
    if (plane) this.addPlane(camera, plane);
    if (plane && toolbox.isMirrored) this.addReflection(camera, toolbox, plane, bounds, aimed);
    lines.end();
    lines.draw();
  }

  /** Marks what will change on the other side of the mirror, with a line that leads there. */
  private addReflection(
    camera: Camera,
    toolbox: Toolbox,
    plane: Mirror,
    marked: Bounds | undefined,
    aimed: Place | null,
  ): void {
    const bounds = marked ?? (aimed && boundsBetween(aimed, aimed));
    if (!bounds) return;
    const twin = mirrorBounds(bounds, plane);
    if (aimed && isBrush(toolbox.tool)) this.addRing(camera, toolbox, mirrorPlace(aimed, plane), TWIN);
    else this.addFrame(camera, twin, TWIN);
    this.addLine(camera, middleOfTop(bounds), middleOfTop(twin), TWIN);
  }

  /**
   * Goes on making the model. One that has been begun is always finished, or a preview that changes in every frame
   * would never be shown.
   */
  private makeModel(slices: number): void {
    const { plan, models } = this;
    const preview = plan ?? this.toolPreview;
    const look = plan ? PLAN_LOOK : TOOL_LOOK;
    if (!preview) this.shown = this.making = null;
    for (; preview && slices > 0 && (this.making || this.shown !== preview); slices--) {
      const making = (this.making ??= { slices: meshGhost(preview, models[1], look), preview });
      if (!making.slices.next().done) continue;
      models.reverse();
      this.shown = making.preview;
      this.making = null;
    }
  }

  private addFrame(camera: Camera, bounds: Bounds, color: number): void {
    const sides = sidesOf(bounds);
    for (let edge = 0; edge < 12; edge++) {
      const axis = edge >> 2;
      const from = [bounds.west, bounds.bottom, bounds.north];
      for (const bit of [1, 2]) from[(axis + bit) % 3] += edge & bit ? sides[(axis + bit) % 3] : 0;
      this.addLine(
        camera,
        from,
        from.map((value, i) => value + (i === axis ? sides[i] : 0)),
        color,
      );
    }
  }

  private addPlane(camera: Camera, plane: Mirror & Place): void {
    const [middle, y] = [plane.at + 0.5, plane.y + 1];
    const at = (along: number, up: number): number[] =>
      plane.axis === 'x' ? [middle, y + up, plane.z + 0.5 + along] : [plane.x + 0.5 + along, y + up, middle];
    for (let i = -PLANE_REACH; i <= PLANE_REACH; i += 4) this.addLine(camera, at(i, 0), at(i, 8), PLANE);
    for (let up = 0.05; up < 9; up += 4)
      this.addLine(camera, at(-PLANE_REACH, up), at(PLANE_REACH, up), PLANE);
  }

  private addRing(camera: Camera, { brush }: Toolbox, { x, y, z }: Place, color: number): void {
    const radius = brush.radius + 0.5;
    const at = (side: number): number[] => {
      const angle = (2 * Math.PI * side) / RING_SIDES;
      return [x + 0.5 + Math.cos(angle) * radius, y + 1, z + 0.5 + Math.sin(angle) * radius];
    };
    for (let side = 0; side < RING_SIDES; side++) this.addLine(camera, at(side), at(side + 1), color);
  }

  /** A ribbon that faces the eye, and is about as thick on screen at any distance. */
  private addLine(camera: Camera, from: readonly number[], to: readonly number[], color: number): void {
    const { lines, anchor } = this;
    const eye = [camera.worldX, camera.y, camera.worldZ];
    const [ax, ay, az] = to.map((value, i) => value - from[i]);
    const [bx, by, bz] = from.map((value, i) => value - eye[i]);
    const across = [ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx];
    const scale = 0.004 / (Math.hypot(...across) || 1);
    lines.color = color;
    for (let corner = 0; corner < 4; corner++) {
      const [x, y, z] = corner === 1 || corner === 2 ? to : from;
      const half = Math.hypot(x - eye[0], y - eye[1], z - eye[2]) * (corner < 2 ? -scale : scale);
      lines.addCorner(
        x - anchor[0] + across[0] * half,
        y - anchor[1] + across[1] * half,
        z - anchor[2] + across[2] * half,
      );
    }
  }
}

function middleOfTop({ west, east, top, north, south }: Bounds): number[] {
  return [(west + east + 1) / 2, top + 1, (north + south + 1) / 2];
}
