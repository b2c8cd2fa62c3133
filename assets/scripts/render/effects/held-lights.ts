import type { FriendView } from '../../protocol/views';
import { EMISSION } from '../../registry/blocks/block-traits';
import { AIR } from '../../registry/blocks/standard-blocks';
import type { Place } from '../../voxel/coordinates';
import type { Camera } from '../camera';
import { UNIFORM, type Uniforms } from '../shaders/uniforms';

/** Blocks from the feet up to the light. */
const HAND_HEIGHT = 1.3;
/** A friend's light is not drawn beyond this many blocks. */
const FRIEND_RANGE = 64;
/** The share of its level by which a flame wavers. */
const FLICKER = 0.015;

/**
 * Writes the light of what the player holds, and of the nearest friend who holds a light. The shaders add it to every
 * surface near by, so no mesh changes, and the rules know nothing of it. Call it after the camera's uniforms are written.
 */
export function writeHeldLights(
  uniforms: Uniforms,
  camera: Camera,
  feet: Place,
  held: number,
  friends: readonly FriendView[],
): void {
  let nearest: FriendView | null = null;
  let least = FRIEND_RANGE;
  for (let i = 0; i < friends.length; i++) {
    const friend = friends[i];
    if (!EMISSION[friend.held]) continue;
    const distance = Math.hypot(friend.x - camera.worldX, friend.y - camera.y, friend.z - camera.worldZ);
    if (distance < least) [nearest, least] = [friend, distance];
  }
  writeLight(uniforms, UNIFORM.heldLight, camera, feet, held);
  writeLight(uniforms, UNIFORM.friendsLight, camera, nearest ?? feet, nearest?.held ?? AIR);
}

function writeLight(uniforms: Uniforms, offset: number, camera: Camera, feet: Place, held: number): void {
  const { values } = uniforms;
  values[offset + 3] = 0;
  if (!EMISSION[held]) return;
  const flicker =
    1 + FLICKER * Math.sin(values[UNIFORM.eye + 3] * 7.3) * Math.sin(values[UNIFORM.eye + 3] * 3.1);
  const level = (EMISSION[held] / 15) * flicker;
  uniforms.set(
    offset,
    feet.x - camera.worldX,
    feet.y + HAND_HEIGHT - camera.y,
    feet.z - camera.worldZ,
    level,
  );
}
