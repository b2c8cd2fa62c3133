/** GLSL that several materials share. */

/** A number as a GLSL float. */
export function float(value: number): string {
  return value.toFixed(6);
}

/** The sky behind sun, stars and clouds. Fog takes this colour, so land fades into the sky behind it. */
export const SKY_COLOR = `
vec3 skyColor(vec3 direction) {
  float height = clamp(direction.y, 0.0, 1.0);
  float low = (1.0 - height) * (1.0 - height);
  vec3 color = mix(u_zenith.rgb, u_horizon.rgb, low * low * (1.0 - height));
  float sunward = 0.5 + 0.5 * dot(direction, u_sun.xyz);
  color = mix(color, u_glow.rgb, u_glow.w * sunward * sunward * sunward * low);
  return mix(color, u_submerged.rgb, u_submerged.w);
}
`;

/** `sky` and `lamp` run from 0 to 1. The floor keeps a cave readable on a phone outdoors. */
export const ILLUMINATE = `
vec3 illuminate(float sky, float lamp) {
  vec3 fromSky = u_daylight.rgb * sky * (0.3 + 0.7 * sky);
  vec3 fromLamps = min(vec3(1.12, 0.95, 0.7), vec3(1.5, 1.08, 0.52) * lamp * (0.7 + 0.3 * lamp));
  vec3 light = fromSky + fromLamps * max(vec3(0.0), 1.0 - fromSky);
  vec3 darkest = vec3(0.25, 0.26, 0.31);
  return (darkest + (1.0 - darkest) * light) * mix(vec3(1.0), vec3(0.62, 0.86, 1.0), u_submerged.w);
}
`;
