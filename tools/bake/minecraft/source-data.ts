/** Reads the files of minecraft-data. */
import { splitName } from '../../../assets/scripts/storage/blueprints/cell-names';
import { RENAMED } from '../../../assets/bundles/importers/minecraft/data/table-types';
import { fromRoot, readJson } from '../../paths';
import type { State } from './models';

export function readData<T>(path: string): T {
  return readJson<T>(fromRoot('node_modules/minecraft-data/minecraft-data/data', `${path}.json`));
}

const PATHS = readData<Record<string, Record<string, Record<string, string>>>>('dataPaths');

export function readVersioned<T>(edition: 'pc' | 'bedrock', version: string, file: string): T {
  return readData<T>(`${PATHS[edition][version][file]}/${file}`);
}

export function parseState(text: string): { name: string; state: State } {
  const { name, state } = splitName(text.replace(/^minecraft:/, ''));
  return { name, state: state as State };
}

export function parseJavaState(text: string): { name: string; state: State } {
  const { name, state } = parseState(text);
  return { name: RENAMED.get(name) ?? name, state };
}

/** A list that holds each value once. */
export class Pool<T> {
  readonly values: T[] = [];
  private readonly places = new Map<string, number>();

  placeOf(value: T): number {
    const key = JSON.stringify(value);
    if (!this.places.has(key)) this.places.set(key, this.values.push(value) - 1);
    return this.places.get(key) as number;
  }
}
