/** The base pack is written a feature at a time, each in its own folder. */

import type { Note, Pack } from '../../scripts/registry/pack-api';

// prettier-ignore
const LISTS = [
  'blocks', 'items', 'creatures', 'recipes', 'smelting', 'fuels', 'effects', 'sources', 'collections', 'goals',
  'blueprints', 'folders',
] as const;

export type Feature = Pick<Pack, (typeof LISTS)[number] | 'notes'>;

export const namesOf = (list: readonly { readonly name: string }[]): string[] => list.map(({ name }) => name);

/** Each list is joined in the order of the features. */
export function joinFeatures(features: readonly Feature[]): Feature {
  const joined: Record<string, readonly unknown[]> = {};
  for (const list of LISTS)
    joined[list] = features.reduce<readonly unknown[]>((all, feature) => all.concat(feature[list] ?? []), []);
  return {
    ...joined,
    notes: (player) => features.reduce<Note[]>((all, { notes }) => all.concat(notes?.(player) ?? []), []),
  };
}
