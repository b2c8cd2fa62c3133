/**
 * Where each member of the uniform block starts, in floats. In GLSL the names have `u_` in front.
 * Only `vec4` and `mat4` are used, since WebGL 1 and 2 lay those out alike.
 */
export const UNIFORM = {
  /** The one `mat4`: from an offset from the eye to clip space. */
  projection: 0,
  /** The eye from the origin; w is `animationClock`. */
  eye: 16,
  /** From the middle of the screen to its right edge, one block ahead; w is width over height. */
  right: 20,
  /** The same to its top edge; w is that vector's length. */
  up: 24,
  forward: 28,
  /** The screen in CSS pixels, then the drawing buffer in its own. */
  screen: 32,
  /** Towards the sun; w is how far it is night, 0 to 1. */
  sun: 36,
  zenith: 40,
  /** w is the density of haze, per block. */
  horizon: 44,
  /** The colour around a low sun; w is its strength. */
  glow: 48,
  /** The colour of full sky light. */
  daylight: 52,
  /** The eye's place in the cloud map, then the y of the clouds' underside, in blocks. */
  highClouds: 56,
  /** In blocks: where fog starts and ends, then where detail starts to fade and is gone. */
  distances: 60,
  /** The colour of the water around the eye; w is 1 while the eye is in it. */
  submerged: 64,
  /** The hand's place before the eye; w is how far out it has swung, 0 to 1. */
  hand: 68,
  /** The colour of full sky light where the sun does not reach. */
  shade: 72,
  /** The share of each channel of the shadow texture; w is 1 while there are shadows. */
  ticks: 76,
  /** The origin's x and z, wrapped to the far shadow field, then the height that 1 in the shadow texture stands for. */
  origin: 80,
  /** Where the ghost's quads are measured from, and 1 while the eye is inside it. */
  ghost: 84,
  /** The atlas's width over its height, a tile's side in pixels, the last mip level, and half a pixel in tiles. */
  atlasShape: 88,
  /** The mean colours of the tiles that the horizon's shader uses. A pack may replace those tiles. */
  grassColor: 92,
  sandColor: 96,
  stoneColor: 100,
  snowColor: 104,
  waterColor: 108,
  /** The blue that ranges take on with distance; w is its density, per block. */
  wash: 112,
  /** The colour of mist; w is its density at sea level, per block. */
  mist: 116,
  /** How much of the sea of cloud there is, the steps that it is drawn in, how far the eye is outdoors, and 1 over the mist's depth. */
  air: 120,
  /** The eye's place in the texture `clouds`: among the drifting billows, and then on the map of cover. */
  cloudPlace: 124,
  /** The colour of a cloud's top; w is 1 if the sky's clouds are soft, and 0 if they are boxes. */
  cloudLight: 128,
  /** The colour of a cloud's hollows; w is how far the sky is overcast. */
  cloudShade: 132,
  /** How heavily rain or snow falls, the share of it that is snow, the wind's strength, and the y above which snow lies. */
  weather: 136,
  /** Towards the lightning along x and z, a number that gives the bolt its shape, and its brightness. */
  lightning: 140,
  /** A light that the player holds, and then the nearest that a friend does: its offset from the eye, and its level from 0 to 1. */
  heldLight: 144,
  friendsLight: 148,
  /** The share of the fireflies that are out. */
  motes: 152,
} as const;

const UNIFORM_FLOATS = Math.max(...Object.values(UNIFORM)) + 4;

export const UNIFORM_MEMBERS: readonly { readonly name: string; readonly type: 'mat4' | 'vec4' }[] =
  Object.keys(UNIFORM).map((key) => ({ name: `u_${key}`, type: key === 'projection' ? 'mat4' : 'vec4' }));

export class Uniforms {
  readonly values = new Float32Array(UNIFORM_FLOATS);

  set(offset: number, x: number, y: number, z: number, w: number): void {
    const { values } = this;
    values[offset] = x;
    values[offset + 1] = y;
    values[offset + 2] = z;
    values[offset + 3] = w;
  }
}
