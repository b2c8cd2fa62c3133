import alea from 'alea';
import { TILES } from '../../baked/tiles';
import { DOWN, EAST, NORTH, SOUTH, UP, WEST } from '../../core/faces';
import { BLOCKS } from '../../registry/blocks/block-table';
import { faceTile, IS_MODELLED, IS_SOLID } from '../../registry/blocks/block-traits';
import { quadsOf, tileInSlot } from '../../registry/models/cell-model';
import { areaOf, nearestFace } from '../../registry/models/quad-geometry';
import type { Place } from '../../voxel/coordinates';
import type { World } from '../../voxel/world';
import { FACE_SHADE } from '../box-faces';
import type { Camera } from '../camera';
import { PARTICLE_MATERIAL } from '../shaders/sprites';
import { litColor, SpriteBatch } from '../sprite-batch';

interface ParticleTunables {
  /** The number of particles that one broken block throws. */
  count: number;
  /** Seconds before gravity takes hold. */
  hangTime: number;
  /** Seconds. */
  lifetime: number;
  /** The side of the largest cube, in blocks. */
  size: number;
}

export const PARTICLE_DEFAULTS: Readonly<ParticleTunables> = {
  count: 18,
  hangTime: 0.12,
  lifetime: 1.1,
  size: 0.17,
};

/** When the pool is full, new particles take the places of old ones. */
export const MAX_PARTICLES = 128;

const GRAVITY = 22;
/** How much a model's sides count, against its top, in choosing the tile of its particles. */
const SIDE_WEIGHT = 0.3;
/** Pixels of the tile on each face. */
const PATCH = 4;
/** A particle is dropped once its side is a smaller share of its distance than this: about a pixel. */
const SMALLEST_ON_SCREEN = 0.004;

class Particle {
  x = 0.5;
  y = 0.5;
  z = 0.5;
  vx = 0.5;
  vy = 0.5;
  vz = 0.5;
  radius = 0.5;
  age = 0.5;
  lifetime = 0.5;
  landed = false;
  tile = 0;
  patchX = 0;
  patchY = 0;
  light = 0;
}

/** The tile that a block shows most of. A model's `side` may be mere trim, as the rafters of a roof are. */
function mainTile(block: number): number {
  let main = faceTile(block, EAST);
  if (IS_MODELLED[block] === 0) return main;
  const areas = new Map<number, number>();
  for (const { corners, normal, slot } of quadsOf(block)) {
    const face = nearestFace(normal);
    if (face === DOWN) continue;
    // Blocks are mostly seen from above, where the whole top shows but only two sides can.
    const tile = tileInSlot(block, slot);
    areas.set(tile, (areas.get(tile) ?? 0) + areaOf(corners) * (face === UP ? 1 : SIDE_WEIGHT));
  }
  areas.forEach((area, tile) => {
    if (area > (areas.get(main) ?? 0)) main = tile;
  });
  return main;
}

/** The little cubes that a broken block throws, cut from its own tile. */
export class Particles {
  readonly tunables: ParticleTunables = { ...PARTICLE_DEFAULTS };
  readonly batch = new SpriteBatch('particles', PARTICLE_MATERIAL, MAX_PARTICLES * 3);
  /** The first `count` of the pool are alive. */
  count = 0;
  private readonly pool = Array.from({ length: MAX_PARTICLES }, () => new Particle());
  private nextToReplace = 0;
  private readonly random = alea('particles');

  constructor(private readonly world: World) {}

  burst(x: number, y: number, z: number, block: number): void {
    // A plant or a torch is mostly empty, so its pieces are small and cut from the middle.
    const small = BLOCKS[block].passable === true;
    this.scatter(x, y, z, mainTile(block), this.world.getLight(x, y, z), small ? 0.4 : 0.76);
  }

  /** Bright crumbs of a block round any point. */
  puff({ x, y, z }: Place, block: number): void {
    this.scatter(x - 0.5, y - 0.5, z - 0.5, mainTile(block), 0xff, 0.9);
  }

  /** Flames, which are large, fast and bright. */
  explode(x: number, y: number, z: number): void {
    for (const tile of [TILES.lava, TILES.lamp_lit, TILES.lava]) this.scatter(x, y, z, tile, 0xff, 3.4);
  }

  /** `spread` is the width of the cloud, in blocks. Their size and speed follow it. */
  private scatter(x: number, y: number, z: number, tile: number, light: number, spread: number): void {
    const { random, tunables } = this;
    const small = spread < 0.5;
    for (let i = 0; i < Math.min(tunables.count, MAX_PARTICLES); i++) {
      const full = this.count === MAX_PARTICLES;
      const particle = this.pool[full ? this.nextToReplace++ % MAX_PARTICLES : this.count++];
      const dx = (random() - 0.5) * spread;
      const dy = (random() - 0.5) * spread;
      const dz = (random() - 0.5) * spread;
      particle.x = x + 0.5 + dx;
      particle.y = y + 0.5 + dy;
      particle.z = z + 0.5 + dz;
      particle.vx = dx * 4;
      particle.vy = 1.4 + dy * 3;
      particle.vz = dz * 4;
      particle.radius = tunables.size * (0.28 + random() * 0.22) * (small ? 0.7 : Math.max(1, spread));
      particle.age = 0;
      particle.lifetime = tunables.lifetime * (0.7 + random() * 0.3);
      particle.landed = false;
      particle.tile = tile;
      particle.patchX = Math.floor(small ? 4 + random() * 5 : random() * (17 - PATCH));
      particle.patchY = Math.floor(small ? 4 + random() * 9 : random() * (17 - PATCH));
      particle.light = light;
    }
  }

  update(seconds: number): void {
    const { pool } = this;
    for (let i = this.count - 1; i >= 0; i--) {
      const particle = pool[i];
      particle.age += seconds;
      if (particle.age >= particle.lifetime) {
        pool[i] = pool[--this.count];
        pool[this.count] = particle;
      } else if (!particle.landed) {
        this.move(particle, seconds);
      }
    }
  }

  /** Only the three faces of each cube that the camera can see are built. */
  draw(camera: Camera): void {
    const { batch } = this;
    if (this.count === 0) return;
    batch.begin();
    for (let i = 0; i < this.count; i++) {
      const particle = this.pool[i];
      const left = particle.lifetime - particle.age;
      const radius = left < 0.25 ? particle.radius * left * 4 : particle.radius;
      const x = particle.x - camera.originX;
      const y = particle.y - particle.radius + radius;
      const z = particle.z - camera.originZ;
      const { forward } = camera;
      const ahead = (x - camera.x) * forward[0] + (y - camera.y) * forward[1] + (z - camera.z) * forward[2];
      if (ahead < 0 || 2 * radius < ahead * SMALLEST_ON_SCREEN) continue;

      batch.useTile(particle.tile, particle.patchX, particle.patchY, PATCH, PATCH);
      const x0 = x - radius;
      const y0 = y - radius;
      const z0 = z - radius;
      const x1 = x + radius;
      const y1 = y + radius;
      const z1 = z + radius;
      for (let axis = 0; axis < 3; axis++) {
        let face = camera.x > x ? EAST : WEST;
        if (axis === 1) face = camera.y > y ? UP : DOWN;
        if (axis === 2) face = camera.z > z ? SOUTH : NORTH;
        batch.color = litColor(particle.light, FACE_SHADE[face]);
        batch.addBoxFace(face, x0, y0, z0, x1, y1, z1);
      }
    }
    batch.end();
    batch.draw();
  }

  private move(particle: Particle, seconds: number): void {
    // While it hangs, it drifts slowly outwards with no weight.
    const hanging = particle.age < this.tunables.hangTime;
    const step = hanging ? seconds * 0.3 : Math.min(seconds, 0.05);
    if (!hanging) particle.vy -= GRAVITY * step;

    const x = particle.x + particle.vx * step;
    const z = particle.z + particle.vz * step;
    if (this.isSolid(x, particle.y, z)) {
      particle.vx = particle.vz = 0;
    } else {
      particle.x = x;
      particle.z = z;
    }

    const y = particle.y + particle.vy * step;
    if (!this.isSolid(particle.x, particle.vy < 0 ? y - particle.radius : y + particle.radius, particle.z)) {
      particle.y = y;
    } else if (particle.vy < 0) {
      particle.y = Math.floor(y - particle.radius) + 1 + particle.radius;
      particle.landed = true;
    } else {
      particle.vy = 0;
    }
  }

  private isSolid(x: number, y: number, z: number): boolean {
    return IS_SOLID[this.world.getBlock(Math.floor(x), Math.floor(y), Math.floor(z))] !== 0;
  }
}
