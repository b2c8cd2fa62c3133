/**
 * Decides what is loaded and meshed. Columns that are to be drawn as blocks get a mesh, and a mesh waits for all
 * eight neighbours, so block data always reaches one ring further and no false border is ever drawn.
 */
import type { ChunkMeshes, Column } from '../../render/chunks/chunk-meshes';
import type { ColumnMesh, MeshStyle } from '../../render/meshing/column-mesher';
import type { StoredChunk } from '../../storage/worlds/chunk-archive';
import { type Chunk, SKY_LIGHT } from '../../voxel/chunk';
import type { ChunkGrid } from '../../voxel/chunk-grid';
import type { World } from '../../voxel/world';
import type { Job } from '../jobs/job';
import { MeshDepth } from './mesh-depth';

/** Blocks that the player must go past a chunk's border before the centre follows. */
const HYSTERESIS = 4;

/** How far past the radius, in columns, chunks are kept. */
const DATA_MARGIN = 2;

/** A column without a mesh this far inside the radius is worth long frames. Further out, the horizon passes for it. */
const HOLE_MARGIN = 2;

/** Degrees of turning after which waiting work is put in order again. */
const REPLAN_TURN = 40;

/** Frames before a distant column is meshed for changes again. A far flood would otherwise take all the time. */
const REMESH_REST = 40;

/** The fewest blocks that can lie between the player and a column that is this far from the centre. */
function gapTo(dx: number, dz: number): number {
  const gap = (columns: number): number => Math.max(0, Math.abs(columns) * 16 - 16 - HYSTERESIS);
  return Math.hypot(gap(dx), gap(dz));
}

/** The same for any column outside a radius. */
export function nearestOutside(radius: number): number {
  const firstOutside = (dz: number): number =>
    dz > radius ? 0 : Math.floor(Math.sqrt(radius * radius - dz * dz)) + 1;
  return Math.min(...Array.from({ length: Math.floor(radius) + 2 }, (_, dz) => gapTo(firstOutside(dz), dz)));
}

interface StreamerHooks {
  /** Null if the chunk is to be generated, or undefined if that is not known yet. */
  findStored(cx: number, cz: number): StoredChunk | null | undefined;
  /** A job has made and lit a chunk that the world did not have. */
  loaded(chunk: Chunk, stored: StoredChunk | null): void;
  /** A chunk is no longer near enough to be lit. */
  leftView(chunk: Chunk): void;
  /** The circle in which chunks are kept has moved, or has a new radius. */
  moved(cx: number, cz: number, radius: number): void;
}

interface StreamerJob extends Job {
  readonly stored: StoredChunk | null;
}

export class ChunkStreamer {
  /** In columns. */
  radius = 0;
  detailRadius = 0;
  centreX = 0;
  centreZ = 0;
  /** Whether a column well inside the radius has no mesh. */
  hasHoles = true;
  /** Blocks within which detail is drawn. */
  private detailReach = 0;
  private frame = 0;
  private yaw = 0;
  /** The cell of the player's head. */
  private readonly head = { x: 0, y: 0, z: 0 };
  /** Along x and z, the way that the centre is likely to step next: 1 or −1, or 0 until it has made a step. */
  private readonly lean = { x: 0, z: 0 };
  private readonly depth = new MeshDepth();
  private placed = false;
  private planned = false;
  /** A chunk that a mesh waits for, which the world has loaded for another reason and which is not lit yet. */
  private unlit: { cx: number; cz: number } | null = null;
  /** Columns that need a mesh, most urgent last. Each packs a rank, then dz and dx in five bits each. */
  private readonly plan: number[] = [];
  private readonly active: StreamerJob[] = [];

  /** `lit` is the chunks of `world` that are in view, and so have light. */
  constructor(
    private readonly world: World,
    private readonly lit: ChunkGrid,
    private readonly meshes: ChunkMeshes,
    private readonly hooks: StreamerHooks,
  ) {}

  /** Jobs under way, and columns still waiting for one. */
  get pending(): number {
    if (!this.planned) this.makePlan();
    return this.active.length + this.plan.length;
  }

  setRadius(radius: number, detailRadius: number): void {
    if (radius === this.radius && detailRadius === this.detailRadius) return;
    this.radius = radius;
    this.detailRadius = detailRadius;
    this.detailReach = detailRadius < radius ? nearestOutside(detailRadius) : Infinity;
    this.dropDistant();
  }

  follow(x: number, y: number, z: number, yaw: number): void {
    this.head.x = Math.floor(x);
    this.head.y = Math.floor(y) + 1;
    this.head.z = Math.floor(z);
    this.checkDepth();
    const leftX = Math.abs(x - this.centreX * 16 - 8) > 8 + HYSTERESIS;
    const leftZ = Math.abs(z - this.centreZ * 16 - 8) > 8 + HYSTERESIS;
    const isTravelling = this.placed && (leftX || leftZ || this.lean.x !== 0);
    if (leftX || !this.placed) this.centreX = Math.floor(x) >> 4;
    if (leftZ || !this.placed) this.centreZ = Math.floor(z) >> 4;
    if (leftX || leftZ || !this.placed) this.dropDistant();
    this.placed = true;
    if (isTravelling) this.updateLean();
    if (Math.abs(((yaw - this.yaw + 540) % 360) - 180) > REPLAN_TURN) {
      this.yaw = yaw;
      if (this.plan.length > 0) this.replan();
    }
    if (this.hasHoles) this.hasHoles = this.countHoles(this.radius - HOLE_MARGIN) > 0;
  }

  /** The light round the player may have changed, even if they have not moved. */
  checkDepth(): void {
    const { x, y, z } = this.head;
    if (this.depth.follow(y, this.world.getLight(x, y, z) >> SKY_LIGHT)) this.replan();
  }

  beginFrame(): void {
    this.frame++;
  }

  /** Lets every changed column be meshed again without waiting for `REMESH_REST`. */
  endRests(): void {
    this.frame += REMESH_REST;
  }

  /** Drops every job, mesh and lit chunk. */
  clear(): void {
    this.dropDistant(-Infinity);
    this.placed = false;
    this.lean.x = this.lean.z = 0;
  }

  /** For a chunk that the world has loaded by itself, and may change. The view asks for it again later. */
  cancelLoading(cx: number, cz: number): void {
    const job = this.active.find((each) => each.kind === 'load' && each.cx === cx && each.cz === cz);
    if (!job) return;
    job.cancelled = true;
    this.end(job);
  }

  replan(): void {
    this.planned = false;
  }

  /** Columns within `radius` of the centre that have nothing to draw. */
  countHoles(radius: number): number {
    let holes = 0;
    const reach = Math.floor(radius);
    for (let dz = -reach; dz <= reach; dz++) {
      for (let dx = -reach; dx <= reach; dx++) {
        if (dx * dx + dz * dz > radius * radius) continue;
        if (!this.meshes.columnAt(this.centreX + dx, this.centreZ + dz)?.style) holes++;
      }
    }
    return holes;
  }

  next(): Job | null {
    if (!this.planned) this.makePlan();
    const { plan } = this;
    for (let i = plan.length - 1; i >= 0; i--) {
      const cx = this.centreX + (plan[i] & 31) - 16;
      const cz = this.centreZ + ((plan[i] >> 5) & 31) - 16;
      const shown = this.meshes.columnAt(cx, cz);
      const isRemesh =
        shown !== null && shown.style === 'simple' && this.styleFor(cx, cz, shown) === 'simple';
      if (isRemesh && shown.restsUntil > this.frame) continue;
      let ready = true;
      // Of the nine chunks, the middle one is loaded first, since the player may be standing on it.
      for (let turn = 4; turn < 13; turn++) {
        const x = cx + (turn % 3) - 1;
        const z = cz + (((turn % 9) / 3) | 0) - 1;
        if (this.lit.chunkAt(x, z) !== null) continue;
        ready = false;
        if (this.world.chunkAt(x, z) !== null) {
          this.unlit ??= { cx: x, cz: z };
        } else if (!this.isLoading(x, z)) {
          const stored = this.hooks.findStored(x, z);
          if (stored !== undefined) return this.start('load', x, z, stored);
        }
      }
      if (!ready) continue;
      plan.splice(i, 1);
      const column = shown ?? this.meshes.open(cx, cz);
      column.restsUntil = isRemesh ? this.frame + REMESH_REST : 0;
      column.awaited = this.styleFor(cx, cz, column);
      column.stale = false;
      return this.start(column.awaited, cx, cz, null, this.depth.floorFor(column.awaited, column));
    }
    return null;
  }

  loaded(job: Job, chunk: Chunk): void {
    this.end(job);
    this.hooks.loaded(chunk, (job as StreamerJob).stored);
  }

  /** A loaded chunk that `next` has found in need of light, if there is one. */
  takeUnlit(): Chunk | null {
    const { unlit } = this;
    this.unlit = null;
    return unlit && this.lit.chunkAt(unlit.cx, unlit.cz) === null
      ? this.world.chunkAt(unlit.cx, unlit.cz)
      : null;
  }

  meshed(job: Job, style: MeshStyle, mesh: ColumnMesh): void {
    this.end(job);
    const column = this.meshes.columnAt(job.cx, job.cz);
    if (column === null) return;
    column.awaited = null;
    this.meshes.install(column, style, mesh, job.floor);
    if (this.needsMesh(job.cx, job.cz, column)) this.replan();
  }

  private updateLean(): void {
    const { head, lean } = this;
    const x = head.x - this.centreX * 16 < 8 ? -1 : 1;
    const z = head.z - this.centreZ * 16 < 8 ? -1 : 1;
    if (x !== lean.x || z !== lean.z) this.replan();
    lean.x = x;
    lean.z = z;
  }

  /** Whether a column is drawn, or would be well inside the radius after the next step along each axis. */
  private isWanted(cx: number, cz: number): boolean {
    const { lean, radius } = this;
    return (
      this.meshes.covers(cx, cz) ||
      this.isWithin(cx, cz, radius) ||
      this.isWithin(cx - lean.x, cz - lean.z, radius - 1)
    );
  }

  private start(kind: Job['kind'], cx: number, cz: number, stored: StoredChunk | null, floor = 0): Job {
    const job = { kind, cx, cz, floor, stored, input: stored && stored.packed, cancelled: false };
    this.active.push(job);
    return job;
  }

  private end(job: Job): void {
    this.active.splice(this.active.indexOf(job as StreamerJob), 1);
  }

  private isLoading(cx: number, cz: number): boolean {
    for (let i = 0; i < this.active.length; i++) {
      const job = this.active[i];
      if (job.cx === cx && job.cz === cz && job.kind === 'load') return true;
    }
    return false;
  }

  /** Whether a column is in a circle round the centre, together with so many `rings` of its neighbours. */
  private isWithin(cx: number, cz: number, radius: number, rings = 0): boolean {
    const dx = Math.abs(cx - this.centreX) + rings;
    const dz = Math.abs(cz - this.centreZ) + rings;
    return radius >= 0 && dx * dx + dz * dz <= radius * radius;
  }

  /** A detailed column stays detailed one column further out, so that walking to and fro remeshes nothing. */
  private styleFor(cx: number, cz: number, column: Column | null): MeshStyle {
    const leeway = column?.style === 'detailed' ? 1 : 0;
    if (!this.isWithin(cx, cz, this.detailRadius + leeway)) return 'simple';
    const chunk = this.lit.chunkAt(cx, cz);
    if (chunk === null) return 'detailed';
    const gap = Math.max(0, gapTo(cx - this.centreX, cz - this.centreZ) - 16 * leeway);
    return this.depth.isFarBelow(chunk.height, column && column.style, gap, this.detailReach)
      ? 'simple'
      : 'detailed';
  }

  private needsMesh(cx: number, cz: number, column: Column | null): boolean {
    if (column === null) return true;
    if (column.awaited !== null) return false;
    if (column.style !== this.styleFor(cx, cz, column)) return true;
    return (column.style === 'simple' && column.stale) || this.depth.isOutdated(column);
  }

  private makePlan(): void {
    const { plan, radius, meshes } = this;
    const aheadX = -Math.sin((this.yaw * Math.PI) / 180);
    const aheadZ = -Math.cos((this.yaw * Math.PI) / 180);
    plan.length = 0;
    for (let dz = -radius; dz <= radius; dz++) {
      for (let dx = -radius; dx <= radius; dx++) {
        const cx = this.centreX + dx;
        const cz = this.centreZ + dz;
        if (!this.isWanted(cx, cz)) continue;
        const column = meshes.columnAt(cx, cz);
        if (!this.needsMesh(cx, cz, column)) continue;
        const isSimple = this.styleFor(cx, cz, column) === 'simple';
        // The simple columns of a region are shown together, so they share the rank of its middle.
        const east = isSimple ? dx + 0.5 - (cx & 1) : dx;
        const south = isSimple ? dz + 0.5 - (cz & 1) : dz;
        const distance = Math.sqrt(east * east + south * south);
        const outOfView = distance > 1.5 && east * aheadX + south * aheadZ < distance * 0.45;
        // Simplifying a column only saves triangles, so it waits for everything that shows.
        const rank = isSimple && column?.style === 'detailed' ? 40 : outOfView ? distance * 2 : distance;
        plan.push((Math.round(rank * 16) << 10) | ((dz + 16) << 5) | (dx + 16));
      }
    }
    plan.sort((a, b) => b - a);
    this.planned = true;
  }

  private dropDistant(radius = this.radius): void {
    const { meshes, active } = this;
    const dataRadius = radius + DATA_MARGIN;
    for (let i = active.length - 1; i >= 0; i--) {
      const job = active[i];
      if (this.isWithin(job.cx, job.cz, dataRadius, job.kind === 'load' ? 0 : 1)) continue;
      job.cancelled = true;
      this.end(job);
    }
    for (let i = meshes.columns.length - 1; i >= 0; i--) {
      const column = meshes.columns[i];
      // A mesh cannot be patched without its neighbours.
      if (!this.isWithin(column.cx, column.cz, dataRadius, 1)) meshes.close(column);
    }
    const { chunks } = this.lit;
    for (let i = chunks.length - 1; i >= 0; i--)
      if (!this.isWithin(chunks[i].cx, chunks[i].cz, dataRadius)) this.hooks.leftView(chunks[i]);
    this.unlit = null;
    this.hooks.moved(this.centreX, this.centreZ, dataRadius);
    meshes.setCover(this.centreX, this.centreZ, this.radius);
    this.hasHoles = true;
    this.replan();
  }
}
