/**
 * Ambient occlusion and smooth light at the corners of a face. Both depend on the 3×3 cells in front of the face. Its
 * *ring* has a bit for each of them, set if the cell is opaque. The bit is `s + 3t`, where s runs along x (along z on
 * an x face) and t along the face's other axis.
 */
import { FACE_CORNERS } from '../../core/faces';
import { PADDED_CELL, PADDED_SLOT } from './neighbourhood';
import { CORNER_SHIFT, DARK_LEVELS, OPENNESS_SHIFT, packOffset } from './vertex';

/** By vertex, then by `face * 512 + ring`: a whole face's corner words, without light. */
export const CORNER_WORDS = [0, 1, 2, 3].map(() => new Int32Array(6 * 512));

/** By `ring * 4 + s + 2t`: how open a corner is. */
const OPENNESS = new Uint8Array(512 * 4);
/** By ring: a byte of ones for each corner that light reaches diagonally. It does not squeeze between two opaque cells. */
const OPEN_DIAGONALS = new Int32Array(512);
OPENNESS.forEach((_, i) => {
  const ring = i >> 2;
  const s = i & 1;
  const t = (i >> 1) & 1;
  const besideS = (ring >> (3 + 2 * s)) & 1;
  const besideT = (ring >> (1 + 6 * t)) & 1;
  OPENNESS[i] = besideS && besideT ? 0 : 3 - besideS - besideT - ((ring >> (2 * s + 6 * t)) & 1);
  if (OPENNESS[i] > 0) OPEN_DIAGONALS[ring] |= 255 << (8 * (i & 3));
});

FACE_CORNERS.forEach((ends, face) => {
  const corners = ends.map(([x, y, z]) => (face < 2 ? z : x) + 2 * (face >> 1 === 1 ? z : y));
  const words = ends.map(([x, y, z], i) => packOffset(x * 16, y * 16, z * 16) | (corners[i] << CORNER_SHIFT));
  const [a, b, c, d] = corners;
  for (let at = 0; at < OPENNESS.length; at += 4) {
    // The ring's middle bit is the cell in front, and nothing is drawn behind an opaque one.
    if ((at >> 2) & 16) continue;
    // A quad is split into triangles along the diagonal from its first corner. That must join the lighter pair of
    // corners, or shadows come out as streaks.
    const turn = OPENNESS[at + a] + OPENNESS[at + c] < OPENNESS[at + b] + OPENNESS[at + d] ? 1 : 0;
    for (let i = 0; i < 4; i++) {
      const vertex = (i + turn) & 3;
      CORNER_WORDS[i][face * 512 + (at >> 2)] =
        words[vertex] | (OPENNESS[at + corners[vertex]] << OPENNESS_SHIFT);
    }
  }
});

/** A word holds one channel of light for each of four corners, in the low half of a byte. */
const EACH = 0x01010101;
const LEVELS = 0x0f0f0f0f;
/** The bit above each level. A subtraction leaves it set where it did not have to borrow. */
const GUARDS = 0x10101010;

/** At each corner, the greatest of three words' levels and `least`, counted from the darkest that is drawn. */
function brightest(a: number, b: number, c: number, least: number): number {
  let most = (least > DARK_LEVELS ? least : DARK_LEVELS) * EACH;
  let excess = (a | GUARDS) - most;
  let isMore = excess & GUARDS;
  most += excess & (isMore - (isMore >> 4));
  excess = (b | GUARDS) - most;
  isMore = excess & GUARDS;
  most += excess & (isMore - (isMore >> 4));
  excess = (c | GUARDS) - most;
  isMore = excess & GUARDS;
  return most + (excess & (isMore - (isMore >> 4))) - DARK_LEVELS * EACH;
}

/**
 * The light of a face's corners as a vertex holds it, in a byte each, by `s + 2t`. Each corner takes the brightest of the
 * cells that touch it, and not their mean. Faces that meet then agree, and a face in full sky or full darkness, as most
 * are, needs no look at its neighbours. `front` is the padded cell in front of the face, and `middle` its light.
 */
export function lightCorners(
  light: readonly Uint8Array[],
  face: number,
  front: number,
  middle: number,
  ring: number,
): number {
  const slots = PADDED_SLOT;
  const cells = PADDED_CELL;
  const s = face < 2 ? 18 : 1;
  const t = face >> 1 === 1 ? 18 : 324;
  // For each corner: the cell beside the middle one along s, that along t, and the one between those.
  let alongS: number, alongT: number, diagonal: number;
  const slot = slots[front - s - t];
  if (slot === slots[front + s + t]) {
    // Three times in four, the ring lies in one section.
    const section = light[slot];
    const at = cells[front];
    const stepS = face < 2 ? 16 : 1;
    const low = at - (t === 18 ? 16 : 256);
    const high = at + at - low;
    alongS = section[at - stepS] | (section[at + stepS] << 8);
    alongT = section[low] | (section[high] << 16);
    diagonal =
      section[low - stepS] |
      (section[low + stepS] << 8) |
      (section[high - stepS] << 16) |
      (section[high + stepS] << 24);
  } else {
    const low = front - t;
    const high = front + t;
    alongS = light[slots[front - s]][cells[front - s]] | (light[slots[front + s]][cells[front + s]] << 8);
    alongT = light[slots[low]][cells[low]] | (light[slots[high]][cells[high]] << 16);
    diagonal =
      light[slot][cells[low - s]] |
      (light[slots[low + s]][cells[low + s]] << 8) |
      (light[slots[high - s]][cells[high - s]] << 16) |
      (light[slots[high + s]][cells[high + s]] << 24);
  }
  alongS |= alongS << 16;
  alongT |= alongT << 8;
  diagonal &= OPEN_DIAGONALS[ring];
  const sky = brightest(
    (alongS >> 4) & LEVELS,
    (alongT >> 4) & LEVELS,
    (diagonal >> 4) & LEVELS,
    middle >> 4,
  );
  if (!((alongS | alongT | diagonal | middle) & LEVELS)) return sky << 4;
  return (sky << 4) | brightest(alongS & LEVELS, alongT & LEVELS, diagonal & LEVELS, middle & 15);
}
