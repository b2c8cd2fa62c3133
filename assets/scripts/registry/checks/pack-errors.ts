/** Every error that a pack causes names that pack. */

/** The one pack whose names have no prefix. */
export const BASE_PACK_NAME = 'base';

/** The pack that defines a block, item or creature. */
export function packOf(name: string): string {
  const colon = name.indexOf(':');
  return colon < 0 ? BASE_PACK_NAME : name.slice(0, colon);
}

export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}

/** Runs `work`, which reads one pack, and adds the pack's name to whatever it throws. */
export function inPack<T>({ name }: { readonly name: string }, work: () => T): T {
  try {
    return work();
  } catch (thrown) {
    throw new Error(`The pack "${name}" was refused. ${messageOf(thrown)}`);
  }
}

/** What a function of a pack threw while the game was running. `owner` is the name of its block, item or creature. */
export function hookError(owner: string, hook: string, thrown: unknown): Error {
  const error = new Error(
    `The hook "${hook}" of "${owner}", in the pack "${packOf(owner)}", threw: ${messageOf(thrown)}`,
  );
  // The place in the pack's own code is the one worth showing.
  if (thrown instanceof Error && thrown.stack) error.stack = `${error.message}\n${thrown.stack}`;
  return error;
}
