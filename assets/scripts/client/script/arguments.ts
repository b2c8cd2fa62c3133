/** Checks what scripts pass in. Each gives the value back, or throws an error that names it. */
import { clamp } from '../../core/numbers';
import type { Label } from '../../registry/definitions/common';
import { isInsideBorder, type Place, WORLD_BORDER } from '../../voxel/coordinates';

/** A value as an error names it. Text is quoted, so that "1" is not taken for 1. */
export function shown(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (Array.isArray(value)) return 'an array';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

export function flag(name: string, value: boolean): boolean {
  if (typeof value !== 'boolean') throw new TypeError(`${name} must be true or false, not ${shown(value)}.`);
  return value;
}

export function fields<T extends object>(name: string, value: T): T {
  if (shown(value) !== 'an object') throw new TypeError(`${name} must be an object, not ${shown(value)}.`);
  return value;
}

export function finite(name: string, value: number): number {
  if (!Number.isFinite(value)) throw new TypeError(`${name} must be a finite number, not ${shown(value)}.`);
  return value;
}

export function within(name: string, value: number, least: number, most: number): number {
  if (finite(name, value) >= least && value <= most) return value;
  throw new RangeError(`${name} must be from ${least} to ${most}, not ${value}.`);
}

export function whole(name: string, value: number, least: number, most: number): number {
  if (Number.isInteger(within(name, value, least, most))) return value;
  throw new RangeError(`${name} must be a whole number, not ${value}.`);
}

/** The block that holds a point. Clamped, because 32-bit arithmetic would wrap a far one back inside. */
export function cellAt(x: number, y: number, z: number): [number, number, number] {
  const snap = (name: string, value: number): number =>
    Math.floor(clamp(finite(name, value), -2 * WORLD_BORDER, 2 * WORLD_BORDER)) | 0;
  return [snap('x', x), snap('y', y), snap('z', z)];
}

/** The block that holds a point where something is to be put. */
export function cellInside(x: number, y: number, z: number): [number, number, number] {
  const cell = cellAt(x, y, z);
  if (isInsideBorder(x, z)) return cell;
  throw new RangeError(`The world ends ${WORLD_BORDER} blocks from its centre, before x = ${x}, z = ${z}.`);
}

export function pointOf(name: string, point: readonly number[]): Place {
  if (typeof point !== 'object' || point?.length !== 3) throw new TypeError(`${name} must be [x, y, z].`);
  const [x, y, z] = Array.from(point, (value, i) => within('xyz'[i], value, -WORLD_BORDER, WORLD_BORDER));
  return { x, y, z };
}

/** The block that holds a point. */
export function placeOf(name: string, point: readonly number[]): Place {
  const { x, y, z } = pointOf(name, point);
  return { x: Math.floor(x), y: Math.floor(y), z: Math.floor(z) };
}

const LONGEST_TEXT = 200;

/** Plain text stands for itself in both languages. */
export function labelOf(text: string | Label): Label {
  const { en, zh } = typeof text === 'string' ? { en: text, zh: text } : (text ?? {});
  if (typeof en !== 'string' || typeof zh !== 'string')
    throw new TypeError(`text must be a string or { en, zh }, not ${shown(text)}.`);
  const length = Math.max(en.length, zh.length);
  if (length > LONGEST_TEXT)
    throw new RangeError(`text has at most ${LONGEST_TEXT} characters, not ${length}.`);
  return { en, zh };
}
