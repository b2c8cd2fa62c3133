/** Checks the names of a pack's textures and sounds. The files are checked by whichever host reads them. */
import * as v from 'valibot';
import { countCreatureStates, describeCreatureState } from '../creature-states';
import { countCombinations, readState } from '../blocks/flat-block';
import type { BlockDefinition } from '../definitions/block-definition';
import { BLOCK_SOUNDS, NOISES } from '../definitions/common';
import { OWN_TILES } from '../definitions/model';
import type { Pack } from '../definitions/pack';
import { listArtFiles, type PackArt } from '../definitions/pack-art';
import { listQuads } from '../models/quad-geometry';
import { isBaseTile } from '../tiles';
import { BASE_PACK_NAME } from './pack-errors';

const PACK_ART_NAME = /^[a-z0-9_]{1,32}:[a-z0-9_]{1,64}$/;

function isBaseSound(name: string): boolean {
  return (NOISES as readonly string[]).includes(name) || (BLOCK_SOUNDS as readonly string[]).includes(name);
}

function artName(what: string, isBase: (name: string) => boolean): v.GenericSchema<string> {
  return v.custom<string>(
    (name) => typeof name === 'string' && (isBase(name) || PACK_ART_NAME.test(name)),
    ({ received }) => `The game has no ${what} named ${received}, and a pack's own is named like "pack:name"`,
  );
}

/** The form of a name. Whether some pack has it is left to `checkArtReferences`. */
export const TILE_NAME = artName('texture', isBaseTile);
export const SOUND_NAME = artName('sound', isBaseSound);

/** A path that stays inside the pack's folder, since builds copy the file and servers give it out. */
function fileName(extensions: readonly string[]): v.GenericSchema<string> {
  return v.pipe(
    v.string(),
    v.check(
      (path) => extensions.some((extension) => path.toLowerCase().endsWith(extension)),
      ({ received }) => `Expected a ${extensions.join(' or ')} file but received ${received}`,
    ),
    v.check(
      (path) => !/^\/|[\\:]|(^|\/)\.\.\//.test(path),
      ({ received }) =>
        `Expected a path inside the pack's folder, such as "art/a.png", but received ${received}`,
    ),
  );
}

export const ART_FIELDS: Readonly<Record<keyof PackArt, v.GenericSchema>> = {
  textures: v.record(TILE_NAME, fileName(['.png'])),
  // These are the kinds that every browser and WeChat on both systems can play.
  sounds: v.record(SOUND_NAME, fileName(['.mp3', '.wav'])),
};

/** Whether the game, or one of these packs, has a sound. */
export function hasSound(packs: readonly Pack[], name: string): boolean {
  return isBaseSound(name) || listArtFiles(packs, 'sounds').some((sound) => sound.name === name);
}

function tilesInEveryState(block: BlockDefinition): (string | undefined)[] {
  const { tiles, states = [] } = block;
  const names: (string | undefined)[] = [];
  for (let state = 0, count = countCombinations(block); state < count; state++) {
    const faces = typeof tiles === 'function' ? tiles(readState(states, state)) : tiles;
    if (faces) names.push(faces.side, faces.top, faces.bottom, faces.front);
  }
  return names;
}

/** By function and states, since the blocks of a family share them. */
const modelTiles = new WeakMap<object, Map<string, string[]>>();

function tilesOfModel(block: BlockDefinition, model: BlockDefinition['model']): string[] {
  if (!model) return [];
  const { states = [] } = block;
  const byStates = modelTiles.get(model) ?? new Map<string, string[]>();
  const known = byStates.get(JSON.stringify(states));
  if (known) return known;
  const names = new Set<string>();
  for (let state = 0, count = countCombinations(block); state < count; state++) {
    for (const { tile } of listQuads(model(readState(states, state))))
      if (tile !== undefined && !(OWN_TILES as readonly string[]).includes(tile)) names.add(tile);
  }
  modelTiles.set(model, byStates.set(JSON.stringify(states), Array.from(names)));
  return Array.from(names);
}

/** Throws if a pack uses or replaces a texture or sound that none of these packs has. */
export function checkArtReferences(packs: readonly Pack[], includesBase = false): void {
  const own = (field: keyof PackArt): Set<string> =>
    new Set(
      listArtFiles(packs, field)
        .filter(({ pack, name }) => name.startsWith(`${pack}:`))
        .map(({ name }) => name),
    );
  const known = { textures: own('textures'), sounds: own('sounds') };
  const isBase = { textures: isBaseTile, sounds: isBaseSound };

  // The base pack's names are all baked, and going through its states again would slow every start.
  for (const pack of packs.filter(({ name }) => includesBase || name !== BASE_PACK_NAME)) {
    const check = (owner: string, field: keyof PackArt, names: readonly (string | undefined)[]): void => {
      const missing = names.find(
        (name) => name !== undefined && !isBase[field](name) && !known[field].has(name),
      );
      if (missing !== undefined)
        throw new Error(
          `The pack "${pack.name}" has a bad ${owner}. Neither the game nor the "${field}" of a pack has ${JSON.stringify(missing)}. A pack's own are named like "${pack.name}:name".`,
        );
    };
    check('"textures"', 'textures', Object.keys(pack.textures ?? {}));
    check('"sounds"', 'sounds', Object.keys(pack.sounds ?? {}));
    for (const block of pack.blocks ?? []) {
      check(`"tiles" in the block "${block.name}"`, 'textures', tilesInEveryState(block));
      for (const field of ['model', 'farModel'] as const)
        check(`"${field}" in the block "${block.name}"`, 'textures', tilesOfModel(block, block[field]));
      check(`"icon" in the block "${block.name}"`, 'textures', [block.icon]);
      check(`"noise" in the block "${block.name}"`, 'sounds', [block.noise]);
    }
    for (const { name, icon } of pack.items ?? []) check(`"icon" in the item "${name}"`, 'textures', [icon]);
    for (const creature of pack.creatures ?? []) {
      const { kind, model, voice } = creature;
      check(`"voice" in the creature "${kind}"`, 'sounds', [voice]);
      for (const { skin, front } of model)
        check(`"model" in the creature "${kind}"`, 'textures', [skin, front]);
      for (let state = 0; creature.modelIn && state < countCreatureStates(creature); state++)
        for (const { skin, front } of creature.modelIn(describeCreatureState(creature, state)))
          check(`"modelIn" in the creature "${kind}"`, 'textures', [skin, front]);
    }
  }
}
