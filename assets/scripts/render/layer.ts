import { MAX_MESH_QUADS, type Layer, type LayerName, type Material } from '../ports/frame';

const SMALLEST_BUFFER = 64;

/** A new buffer has this many times the room that was asked for, and a free one is reused up to the second. */
const ROOM_TO_GROW = 1.1;
const LOOSEST_FIT = 2;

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
    private readonly layer: { version: number },
  ) {}

  /** Call after writing: hosts upload the first `quadCount` quads again. */
  commit(quadCount: number): void {
    this.layer.version++;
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
  version = 0;
  /** Quads in this frame's draws. */
  quadsDrawn = 0;
  /** The memory of all its buffers, including the free ones. */
  bytes = 0;
  /** The oldest is first. */
  private readonly free: QuadBuffer[] = [];
  private freeBytes = 0;
  /** What this frame's draws were made from, if its owner has said. */
  private key = -1;
  private readonly last = { key: -1, drawCount: 0, quadsDrawn: 0 };

  /** It keeps `spareBytes` of free buffers, and the newest whatever its size, since its user often takes it again. */
  constructor(
    readonly name: LayerName,
    readonly material: Material,
    private readonly spareBytes = 96 * 1024,
  ) {}

  clear(): void {
    const { last } = this;
    last.key = this.key;
    last.drawCount = this.drawCount;
    last.quadsDrawn = this.quadsDrawn;
    this.key = -1;
    this.drawCount = 0;
    this.quadsDrawn = 0;
  }

  /**
   * Brings back the last frame's draws if they were made from the same state, and otherwise returns false. `version`
   * must grow with every change of that state.
   */
  repeatDraws(version: number): boolean {
    const { last } = this;
    this.key = version + this.version;
    if (this.key !== last.key) return false;
    this.drawCount = last.drawCount;
    this.quadsDrawn = last.quadsDrawn;
    return true;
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
    const { free } = this;
    let best = -1;
    let smallest = SMALLEST_BUFFER + Math.ceil(quads * LOOSEST_FIT) + 1;
    for (let i = 0; i < free.length; i++) {
      const { quadCapacity } = free[i];
      if (quadCapacity < quads || quadCapacity >= smallest) continue;
      best = i;
      smallest = quadCapacity;
    }
    if (best >= 0) return this.removeFree(best);
    const buffer = this.create(
      SMALLEST_BUFFER * Math.max(1, Math.ceil((quads * ROOM_TO_GROW) / SMALLEST_BUFFER)),
    );
    this.shedFree(0);
    return buffer;
  }

  give(buffer: QuadBuffer): void {
    buffer.commit(0);
    this.forgetDraws(buffer);
    this.free.push(buffer);
    this.freeBytes += buffer.words.byteLength;
    this.shedFree(1);
  }

  /** Lets go of every free buffer. */
  trim(): void {
    while (this.free.length > 0) this.destroy(this.removeFree(0));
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

  private removeFree(index: number): QuadBuffer {
    const [buffer] = this.free.splice(index, 1);
    this.freeBytes -= buffer.words.byteLength;
    return buffer;
  }

  /** Destroys the oldest free buffers until the rest are within `spareBytes`, or only `least` are left. */
  private shedFree(least: number): void {
    while (this.freeBytes > this.spareBytes && this.free.length > least) this.destroy(this.removeFree(0));
  }

  private create(capacity: number): QuadBuffer {
    // Four vertices of `stride` bytes are `stride` words.
    const wordsPerQuad = this.material.format.stride;
    const words = new Int32Array(capacity * wordsPerQuad);
    const pages: Page[] = [];
    for (let first = 0; first < capacity; first += MAX_MESH_QUADS) {
      const quadCapacity = Math.min(capacity - first, MAX_MESH_QUADS);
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
    this.version++;
    return new QuadBuffer(words, capacity, pages, this);
  }

  private destroy(buffer: QuadBuffer): void {
    for (const page of buffer.pages) this.meshes[page.slot] = null;
    this.bytes -= buffer.words.byteLength;
    this.version++;
  }
}
