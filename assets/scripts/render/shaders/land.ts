/** GLSL for whatever stands in the world: shadow, haze and water. Blocks and horizon share it, so they match. */
import { FAR_FIELD, NEAR_FIELD, TEXTURE_HEIGHT, TEXTURE_WIDTH } from '../shadows/shadow-field';
import { float } from './common';

/** Blocks from the eye within which the near field is sure to hold a place. */
const NEAR_REACH = NEAR_FIELD.size / 2 - 22;

/** `view` is the offset from the eye. The result is 0 in shadow and 1 in the sun. */
export const SUNSHINE = `
float sunInTexel(vec2 texel, float y, float sharpness) {
  vec3 shadow = texture2D(u_shadows, (texel + 0.5) / vec2(${float(TEXTURE_WIDTH)}, ${float(TEXTURE_HEIGHT)})).rgb;
  return 1.0 - dot(u_ticks.xyz, 1.0 - clamp((y - shadow * u_origin.z) * sharpness, 0.0, 1.0));
}

float sunshine(vec3 view, bool isCoarse) {
  if (u_ticks.w == 0.0) return 1.0;
  vec3 place = view + u_eye.xyz;
  float away = max(abs(view.x), abs(view.z));
  vec2 texel = place.xz - 0.5;
  vec2 field = vec2(${float(NEAR_FIELD.size)}, ${float(NEAR_FIELD.firstRow)});
  float sharpness = 2.0;
  if (isCoarse || away > ${float(NEAR_REACH)}) {
    texel = (place.xz + u_origin.xy) / ${float(FAR_FIELD.texelSide)} - 0.5;
    field = vec2(${float(FAR_FIELD.size)}, ${float(FAR_FIELD.firstRow)});
    // Terraces stray further from the true ground with distance, and must not shade themselves.
    place.y += 4.0 + away * 0.008;
    sharpness = 0.25;
  }
  vec4 corners = mod(floor(texel).xyxy + vec4(0.5, 0.5, 1.5, 1.5), field.x) - 0.5 + vec4(0.0, field.y, 0.0, field.y);
  vec2 share = fract(texel);
  float sun = mix(
    mix(sunInTexel(corners.xy, place.y, sharpness), sunInTexel(corners.zy, place.y, sharpness), share.x),
    mix(sunInTexel(corners.xw, place.y, sharpness), sunInTexel(corners.zw, place.y, sharpness), share.x),
    share.y);
  float farEdge = ${float((FAR_FIELD.size * FAR_FIELD.texelSide) / 2 - 48)};
  return max(smoothstep(0.15, 0.85, sun), smoothstep(farEdge - 128.0, farEdge, away));
}
`;

/** How much of the sky's colour lies over something. `sky` is its sky light, 0 to 1. */
export const FOG = `
float fogAt(vec3 view, float sky) {
  float away = mix(length(view.xz), length(view), u_submerged.w);
  // Haze lies in the valleys, and peaks stand clear of it almost to the end of sight.
  float height = smoothstep(44.0, 110.0, view.y + u_eye.y) * (1.0 - u_submerged.w);
  float haze = sky * (1.0 - exp(-away * u_horizon.w * (1.0 - 0.55 * height)));
  return mix(haze, 1.0, smoothstep(mix(u_distances.x, u_distances.y, 0.7 * height), u_distances.y, away));
}
`;

/** Needs `SKY_COLOR`. Gives the colour and opacity of a level surface whose own colour, lit, is `body`. */
export const WATER_SURFACE = `
vec4 waterSurface(vec3 view, vec3 body, float sky, float sun) {
  float range = length(view);
  // Ripples are drawn in the tiles' own pixels. Each wave fits the 256 blocks by which the origin moves.
  vec2 place = floor((view.xz + u_eye.xz) * 8.0) * ${float(Math.PI / 1024)};
  vec3 waves = sin(vec3(dot(place, vec2(47.0, 22.0)), dot(place, vec2(-31.0, 71.0)), dot(place, vec2(113.0, -90.0))) +
    u_eye.w * vec3(1.1, 1.45, 2.1) + 1.5 * sin(dot(place, vec2(9.0, -14.0))));
  vec2 tilt = (waves.xy + 0.6 * waves.zz) * 0.035 / (1.0 + range * 0.02);
  vec3 bounced = reflect(view / range, normalize(vec3(tilt.x, 1.0, tilt.y)));
  bounced.y = abs(bounced.y);
  float grazing = 1.0 - bounced.y;
  grazing *= grazing * grazing * (1.0 - u_submerged.w);
  float glint = pow(max(0.0, abs(dot(bounced, u_sun.xyz))), 260.0) * sun * sky * (1.0 - 0.6 * u_sun.w) * (1.0 - u_cloudShade.w);
  vec3 color = mix(body, skyColor(bounced), (0.06 + 0.56 * grazing * grazing) * sky);
  return vec4(color + glint * mix(vec3(0.9), u_glow.rgb, u_glow.w), min(1.0, mix(0.7, 0.96, grazing) + glint));
}
`;

/** Gives the colour and opacity of an upright sheet of falling water. `body` is the water's own colour, lit by `light`. */
export const FALLING_WATER = `
vec4 fallingWater(vec3 view, vec3 body, vec3 light) {
  vec3 place = view + u_eye.xyz;
  float range = length(view);
  // Streaks are a pixel of a tile wide near by, and wider further off, where they would only shimmer.
  float density = range < 14.0 ? 8.0 : range < 45.0 ? 4.0 : range < 160.0 ? 1.0 : 0.5;
  float lane = mod(floor((place.x + place.z) * density + 0.3), 128.0);
  float roll = fract(lane * 0.618 + lane * lane * 0.0731);
  float drop = fract((place.y + u_eye.w * (5.0 + 3.0 * roll)) * (0.1 + 0.035 * density) + roll * 7.0);
  float foam = 0.22 + 0.66 * floor((1.0 - drop) * (1.0 - drop) * (2.5 + 2.4 * fract(roll * 5.0))) * 0.25;
  return vec4(mix(body, light * vec3(1.14, 1.2, 1.22), foam), 0.74 + 0.26 * foam);
}
`;
