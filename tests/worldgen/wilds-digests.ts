/** This file also runs on QuickJS, so it imports nothing of Node's. */
import '../../assets/bundles/wilds/add-generator';
import { GAME_PACKS } from '../../assets/packs/game-packs';
import { finish } from '../../assets/scripts/core/finish';
import { Content } from '../../assets/scripts/registry/content';
import { World } from '../../assets/scripts/voxel/world';
import { createGenerator } from '../../assets/scripts/worldgen/generator';
import { findSpawn } from '../../assets/scripts/worldgen/spawn';
import { newSpec } from '../../assets/scripts/worldgen/world-spec';

/** Generators of one seed share what they have planned until another seed is asked for. */
export function freshGenerator(seed) {
  createGenerator(newSpec(`not ${seed}`, 'wilds'));
  return createGenerator(newSpec(seed, 'wilds'));
}

export function digestOf(chunk) {
  let digest = chunk.height;
  for (const { words } of [...chunk.low.sections, ...chunk.high.sections])
    for (let i = 0; i < words.length; i++)
      digest = Math.imul(digest ^ (digest >>> 13), 0x01000193) ^ words[i];
  return digest;
}

export function digestsOf(generator, places) {
  return places.map(([cx, cz]) => {
    const chunk = new World(256).createChunk(cx, cz);
    finish(generator.generate(chunk));
    return digestOf(chunk);
  });
}

export function describeLand(seed, places) {
  new Content(GAME_PACKS);
  const generator = freshGenerator(seed);
  return JSON.stringify({ spawn: findSpawn(generator), digests: digestsOf(generator, places) });
}
