/**
 * Ambient occlusion and smooth light at the corners of a face. Both depend on the 3×3 cells in front of the face. Its
 * *ring* has a bit for each of them, set if the cell is opaque. The bit is `s + 3t`, where s runs along x (along z on
 * an x face) and t along the face's other axis.
 */
import { FACE_CORNERS } from '../../core/faces';
import { PADDED_CELL, PADDED_SLOT } from './neighbourhood';
import { CORNER_SHIFT, LIGHT_BITS, OPENNESS_SHIFT, packOffset } from './vertex';

/** By `(face * 512 + ring) * 4`: a whole face's four corner words, without light. */
export const CORNER_WORDS = new Int32Array(6 * 512 * 4);

/** By `ring * 4 + s + 2t`: how open a corner is. */
const OPENNESS = new Uint8Array(512 * 4);
for (let i = 0; i < OPENNESS.length; i++) {
  const ring = i >> 2;
  const s = i & 1;
  const t = (i >> 1) & 1;
  const besideS = (ring >> (3 + 2 * s)) & 1;
  const besideT = (ring >> (1 + 6 * t)) & 1;
  OPENNESS[i] = besideS && besideT ? 0 : 3 - besideS - besideT - ((ring >> (2 * s + 6 * t)) & 1);
}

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
      CORNER_WORDS[face * 2048 + at + i] = words[vertex] | (OPENNESS[at + corners[vertex]] << OPENNESS_SHIFT);
    }
  }
});

/** By `a << 8 | b`: the brighter of two light cells, in each channel. */
const BRIGHTER = new Uint8Array(65536);
for (let block = 0; block < 16; block++) {
  const row = BRIGHTER.subarray(block << 8, (block + 1) << 8);
  for (let b = 0; b < 256; b++) row[b] = (b & 0xf0) | Math.max(block, b & 15);
  // More sky light in `a` changes only the entries with less than that in `b`.
  for (let sky = 1; sky < 16; sky++) {
    const start = ((sky << 4) | block) << 8;
    BRIGHTER.set(row, start);
    for (let less = 0; less < sky; less++) {
      BRIGHTER.copyWithin(start + (less << 4), start + (sky << 4), start + (sky << 4) + 16);
    }
  }
}

/**
 * Writes the light bits of a face's corners to `corners`, by `s + 2t`. Each corner takes the brightest of the cells
 * that touch it, and not their mean. Faces that meet then agree, and a face in full sky or full darkness, as most are,
 * needs no look at its neighbours. `front` is the padded cell in front of the face, and `middle` its light.
 */
export function lightCorners(
  light: readonly Uint8Array[],
  face: number,
  front: number,
  middle: number,
  ring: number,
  corners: Int32Array,
): void {
  const slots = PADDED_SLOT;
  const cells = PADDED_CELL;
  const brighter = BRIGHTER;
  const s = face < 2 ? 18 : 1;
  const t = face >> 1 === 1 ? 18 : 324;
  let lowS: number, highS: number, lowT: number, highT: number;
  let first: number, second: number, third: number, fourth: number;
  const slot = slots[front - s - t];
  if (slot === slots[front + s + t]) {
    // Three times in four, the ring lies in one section.
    const section = light[slot];
    const at = cells[front];
    const stepS = face < 2 ? 16 : 1;
    const stepT = t === 18 ? 16 : 256;
    lowS = section[at - stepS];
    highS = section[at + stepS];
    lowT = section[at - stepT];
    highT = section[at + stepT];
    first = section[at - stepS - stepT];
    second = section[at + stepS - stepT];
    third = section[at - stepS + stepT];
    fourth = section[at + stepS + stepT];
  } else {
    lowS = light[slots[front - s]][cells[front - s]];
    highS = light[slots[front + s]][cells[front + s]];
    lowT = light[slots[front - t]][cells[front - t]];
    highT = light[slots[front + t]][cells[front + t]];
    first = light[slot][cells[front - s - t]];
    second = light[slots[front + s - t]][cells[front + s - t]];
    third = light[slots[front - s + t]][cells[front - s + t]];
    fourth = light[slots[front + s + t]][cells[front + s + t]];
  }
  if (ring !== 0) {
    // Light does not squeeze diagonally between two opaque cells.
    if ((ring & 0x0a) === 0x0a) first = 0;
    if ((ring & 0x22) === 0x22) second = 0;
    if ((ring & 0x88) === 0x88) third = 0;
    if ((ring & 0xa0) === 0xa0) fourth = 0;
  }
  const bits = LIGHT_BITS;
  lowS = brighter[(middle << 8) | lowS] << 8;
  highS = brighter[(middle << 8) | highS] << 8;
  corners[0] = bits[brighter[lowS | brighter[(lowT << 8) | first]]];
  corners[1] = bits[brighter[highS | brighter[(lowT << 8) | second]]];
  corners[2] = bits[brighter[lowS | brighter[(highT << 8) | third]]];
  corners[3] = bits[brighter[highS | brighter[(highT << 8) | fourth]]];
}
