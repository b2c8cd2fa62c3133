/** Every error that a pack causes names that pack. */

/** The one pack whose names have no prefix. */
export const BASE_PACK_NAME = 'base';

/** The pack that defines a block, item or creature. */
function packOf(name: string): string {
  const colon = name.indexOf(':');
  return colon < 0 ? BASE_PACK_NAME : name.slice(0, colon);
}

export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}

/** An error that says `context` before what was thrown. It keeps that stack, which shows the place in the pack's code. */
export function errorIn(context: string, thrown: unknown): Error {
  const error = new Error(`${context} ${messageOf(thrown)}`);
  const frames = thrown instanceof Error && thrown.stack?.replace(`${thrown.name}: ${thrown.message}\n`, '');
  if (frames) error.stack = `Error: ${error.message}\n${frames}`;
  return error;
}

/** Runs `work`, which reads one pack, and adds the pack's name to whatever it throws. */
export function inPack<T>({ name }: { readonly name: string }, work: () => T): T {
  try {
    return work();
  } catch (thrown) {
    throw errorIn(`The pack "${name}" was refused.`, thrown);
  }
}

/** Like `inPack`, for work that reads one field. */
export function inField<T>({ name }: { readonly name: string }, field: string, work: () => T): T {
  try {
    return work();
  } catch (thrown) {
    throw errorIn(`The pack "${name}" was refused. It has a bad "${field}".`, thrown);
  }
}

/** What a function of a pack threw while the game was running. `owner` is the name of its block, item or creature. */
export function hookError(owner: string, hook: string, thrown: unknown): Error {
  return errorIn(`The hook "${hook}" of "${owner}", in the pack "${packOf(owner)}", threw:`, thrown);
}
