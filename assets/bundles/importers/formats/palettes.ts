/** Reads the palettes that are lists of compounds, each with a name and a compound of properties. */
import { inSlices, UNWATCHED } from '../../../scripts/core/slices';
import type { Work } from '../../../scripts/core/work';
import type { NamedState } from '../../../scripts/storage/blueprints/cell-names';
import { damaged, refuse } from '../../../scripts/storage/exchange/build-faults';
import { LARGEST_PALETTE, type MinecraftBuild } from '../minecraft/minecraft-build';
import { FLAT_COMPOUND, select } from '../nbt/nbt-reader';
import { asCompound, asList, asText, type NbtValue } from '../nbt/nbt-values';

/** Java's fields, then Bedrock's. */
export const PALETTE = select(['Name', 'name'], { Properties: FLAT_COMPOUND, states: FLAT_COMPOUND });

export function readEntry(value: NbtValue): NamedState {
  const entry = asCompound(value);
  const name = asText(entry?.get('Name') ?? entry?.get('name'));
  if (!entry || name === null) throw damaged();
  const state: Record<string, string> = {};
  asCompound(entry.get('Properties') ?? entry.get('states'))?.forEach((given, key) => {
    if (typeof given !== 'object') state[key] = String(given);
  });
  return { name, state };
}

/** Gives each entry's place in the build's own palette. */
export function* readPalette(
  build: MinecraftBuild,
  list: NbtValue | undefined,
  toJava = (state: NamedState): NamedState => state,
): Work<Uint16Array> {
  const entries = asList(list);
  if (entries.length > LARGEST_PALETTE) throw refuse({ code: 'tooManyParts' });
  const places = new Uint16Array(entries.length);
  yield* inSlices(entries.length, 16, UNWATCHED, (start, end) => {
    for (let i = start; i < end; i++) places[i] = build.placeOf(toJava(readEntry(entries[i])));
  });
  return places;
}
