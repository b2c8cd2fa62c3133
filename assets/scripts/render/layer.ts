import { clamp } from '../core/numbers';
import { MAX_MESH_QUADS, type Layer, type LayerName, type Material } from '../ports/frame';

const SMALLEST_BUFFER = 64;

/** Free buffers kept of each size. A row of columns leaving the widest view frees about this many. */
const SPARE_BUFFERS = 24;
/** Large buffers are rarely freed in rows, so of each size only this many bytes are kept, or else two buffers. */
const SPARE_BYTES = 512 * 1024;

interface Page {
  readonly slot: number;
  readonly words: Int32Array;
  readonly quadCapacity: number;
  quadCount: number;
  version: number;
}

/** Vertex memory from a layer's pool. Hosts see one too large for 16-bit indices as several meshes. */
export class QuadBuffer {
  constructor(
    readonly words: Int32Array,
    readonly quadCapacity: number,
    readonly pages: readonly Page[],
  ) {}

  /** Call after writing: hosts upload the first `quadCount` quads again. */
  commit(quadCount: number): void {
    for (let i = 0; i < this.pages.length; i++) {
      const page = this.pages[i];
      page.quadCount = Math.max(0, Math.min(page.quadCapacity, quadCount - i * MAX_MESH_QUADS));
      page.version++;
    }
  }
}

/** A layer's draw list and its pool of buffers. Hosts mirror the pool, so their objects are pooled too. */
export class DrawLayer implements Layer {
  readonly meshes: (Page | null)[] = [];
  readonly draws: { mesh: Page; firstQuad: number; quadCount: number; x: number; z: number }[] = [];
  drawCount = 0;
  /** Quads in this frame's draws. */
  quadsDrawn = 0;
  /** The memory of all its buffers, including the free ones. */
  bytes = 0;
  private readonly free = new Map<number, QuadBuffer[]>();

  constructor(
    readonly name: LayerName,
    readonly material: Material,
  ) {}

  clear(): void {
    this.drawCount = 0;
    this.quadsDrawn = 0;
  }

  draw(buffer: QuadBuffer, firstQuad: number, quadCount: number, x = 0, z = 0): void {
    this.quadsDrawn += quadCount;
    while (quadCount > 0) {
      const mesh = buffer.pages[Math.floor(firstQuad / MAX_MESH_QUADS)];
      if (this.drawCount === this.draws.length) this.draws.push({ mesh, firstQuad, quadCount, x, z });
      const draw = this.draws[this.drawCount++];
      draw.mesh = mesh;
      draw.firstQuad = firstQuad % MAX_MESH_QUADS;
      draw.quadCount = Math.min(quadCount, MAX_MESH_QUADS - draw.firstQuad);
      draw.x = x;
      draw.z = z;
      firstQuad += draw.quadCount;
      quadCount -= draw.quadCount;
    }
  }

  /** Reverses the order of this frame's draws. */
  reverse(): void {
    const { draws, drawCount } = this;
    for (let first = 0, last = drawCount - 1; first < last; first++, last--) {
      const draw = draws[first];
      draws[first] = draws[last];
      draws[last] = draw;
    }
  }

  /** A buffer for at least this many quads, holding whatever its last user left. */
  take(quads: number): QuadBuffer {
    let capacity = SMALLEST_BUFFER;
    // Sizes double, except for one step that stops at `MAX_MESH_QUADS`, so that every larger size is a multiple of
    // that.
    while (capacity < quads)
      capacity = capacity < MAX_MESH_QUADS ? Math.min(2 * capacity, MAX_MESH_QUADS) : 2 * capacity;
    return this.freeList(capacity).pop() ?? this.create(capacity);
  }

  give(buffer: QuadBuffer): void {
    const free = this.freeList(buffer.quadCapacity);
    buffer.commit(0);
    this.forgetDraws(buffer);
    const most = clamp(SPARE_BYTES / buffer.words.byteLength, 2, SPARE_BUFFERS);
    if (free.length < most && buffer.pages.length === 1) free.push(buffer);
    else this.destroy(buffer);
  }

  /** Lets go of every free buffer. */
  trim(): void {
    this.free.forEach((buffers) => buffers.forEach((buffer) => this.destroy(buffer)));
    this.free.clear();
    // Unused entries of `draws` still refer to the meshes that they last drew, which would keep those in memory.
    this.draws.length = this.drawCount;
  }

  /**
   * Removes the draws of a buffer that is being freed, since a host may present the last frame again before the next.
   */
  private forgetDraws({ pages }: QuadBuffer): void {
    const { draws } = this;
    for (let i = this.drawCount - 1; i >= 0; i--) {
      const draw = draws[i];
      if (!pages.includes(draw.mesh)) continue;
      this.quadsDrawn -= draw.quadCount;
      draws[i] = draws[--this.drawCount];
      draws[this.drawCount] = draw;
    }
  }

  private freeList(capacity: number): QuadBuffer[] {
    let list = this.free.get(capacity);
    if (!list) this.free.set(capacity, (list = []));
    return list;
  }

  private create(capacity: number): QuadBuffer {
    // Four vertices of `stride` bytes are `stride` words.
    const wordsPerQuad = this.material.format.stride;
    const words = new Int32Array(capacity * wordsPerQuad);
    const quadCapacity = Math.min(capacity, MAX_MESH_QUADS);
    const pages: Page[] = [];
    for (let first = 0; first < capacity; first += quadCapacity) {
      const vacant = this.meshes.indexOf(null);
      const page: Page = {
        slot: vacant < 0 ? this.meshes.length : vacant,
        words: words.subarray(first * wordsPerQuad, (first + quadCapacity) * wordsPerQuad),
        quadCapacity,
        quadCount: 0,
        version: 0,
      };
      this.meshes[page.slot] = page;
      pages.push(page);
    }
    this.bytes += words.byteLength;
    return new QuadBuffer(words, capacity, pages);
  }

  private destroy(buffer: QuadBuffer): void {
    for (const page of buffer.pages) this.meshes[page.slot] = null;
    this.bytes -= buffer.words.byteLength;
  }
}
