import { float } from './common';

/**
 * How far the wind has moved a point, in blocks. It depends on the place alone, so corners that meet stay together.
 * Each wave fits the 256 blocks by which the origin moves. The wind blows towards −x, as the clouds go, and
 * is still while the eye is in a cave or under water.
 */
export const WIND = `
vec3 windAt(vec3 place) {
  float wind = u_weather.z * u_air.z;
  if (wind == 0.0) return vec3(0.0);
  vec3 at = place * ${float(Math.PI / 128)};
  float gust = 0.6 + 0.4 * sin(u_eye.w * 0.9 + dot(at.xz, vec2(5.0, 2.0)));
  vec3 phases = vec3(dot(at, vec3(19.0, 9.0, 7.0)), dot(at, vec3(31.0, 0.0, 23.0)), dot(at, vec3(-11.0, 13.0, 17.0)));
  vec3 sway = sin(u_eye.w * vec3(1.9, 2.6, 1.45) + phases) + 0.5 * wind * wind * sin(u_eye.w * vec3(5.5, 6.5, 4.5) + 2.0 * phases.yzx);
  return (sway * vec3(1.0, 0.3, 0.7) - vec3(wind, 0.0, 0.0)) * gust * 0.11 * sqrt(wind);
}
`;
