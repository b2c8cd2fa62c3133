import * as v from 'valibot';
import { parseJson } from '../core/bytes/json-bytes';
import { fault } from './faults';

/** A checksum cannot promise that stored JSON has the shape that the code assumes, so that is checked too. */
export function checkStored<T>(value: unknown, schema: v.GenericSchema<unknown, T>): T {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  throw fault('damaged');
}

export function readStoredJson<T>(bytes: Uint8Array, schema: v.GenericSchema<unknown, T>): T {
  let value: unknown;
  try {
    value = parseJson(bytes);
  } catch {
    throw fault('damaged');
  }
  return checkStored(value, schema);
}
