import { FACE_X, FACE_Y, FACE_Z, UP } from '../../core/faces';
import { faceColor, IS_FLUID } from '../../registry/blocks/block-traits';
import { WATER } from '../../registry/blocks/standard-blocks';
import { THUMBNAIL } from '../../storage/worlds/world-library';
import { castRay, Ray, RayHit } from '../../voxel/raycast';
import type { World } from '../../voxel/world';
import { FACE_SHADE } from '../box-faces';
import { Camera } from '../camera';

const SKY = [150, 204, 248];
const REACH = 90;
/** It is taken from this far above the player's highest neighbour, looking a little down. */
const LIFT = 12;
const PITCH = -24;

/** A small daylight view from above the player, traced through the blocks, so it needs nothing of a host. */
export function* paintThumbnail(
  world: World,
  x: number,
  z: number,
  yaw: number,
): Generator<void, Uint8Array> {
  const { width, height } = THUMBNAIL;
  const pixels = new Uint8Array(width * height * 4).fill(255);
  const camera = Object.assign(new Camera(), { aspect: width / height, fieldOfView: 55 });
  const y = (world.chunkAt(Math.floor(x) >> 4, Math.floor(z) >> 4)?.height ?? 0) + LIFT / 2;
  const back = (yaw * Math.PI) / 180;
  const ray = Object.assign(new Ray(), { x: x + Math.sin(back) * LIFT, y, z: z + Math.cos(back) * LIFT });
  const hit = new RayHit();
  camera.place(ray.x, ray.y, ray.z, yaw, PITCH);
  for (let i = 0; i < width * height; i++) {
    if (i % width === 0) yield;
    camera.aim((((i % width) + 0.5) / width) * 2 - 1, 1 - ((Math.floor(i / width) + 0.5) / height) * 2, ray);
    pixels.set(SKY, i * 4);
    if (!castRay(world, ray, REACH, hit)) continue;
    const { face } = hit;
    const isWet = IS_FLUID[world.getBlock(hit.x + FACE_X[face], hit.y + FACE_Y[face], hit.z + FACE_Z[face])];
    const color = isWet ? faceColor(WATER, UP) : faceColor(hit.block, face);
    const haze = Math.hypot(hit.x - ray.x, hit.z - ray.z) ** 2 / REACH ** 2;
    for (let channel = 0; channel < 3; channel++) {
      const lit = ((color >> (16 - 8 * channel)) & 255) * FACE_SHADE[face];
      pixels[i * 4 + channel] = lit + (SKY[channel] - lit) * Math.min(1, haze);
    }
  }
  return pixels;
}
