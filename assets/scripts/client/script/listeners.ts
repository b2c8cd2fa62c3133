import type { Platform } from '../../ports/platform';

type Listener<Details> = (details: Details) => unknown;

/** A listener that throws stops neither the game nor the others. It may well throw every time, and is reported once. */
export function guardListener<Details>(
  name: string,
  listener: Listener<Details>,
  warn: (message: string) => void,
): Listener<Details> {
  let hasThrown = false;
  return function (this: unknown, details): unknown {
    try {
      return listener.call(this, details);
    } catch (error) {
      if (!hasThrown)
        warn(`A listener for "${name}" threw: ${(error as Error | null)?.stack ?? String(error)}`);
      hasThrown = true;
      return undefined;
    }
  };
}

/** The functions that scripts have given, by the name of what each listens for. `Table` says what each is given. */
export class Listeners<Table> {
  /** A list is replaced and never changed, so a listener may stop itself or another while they are being called. */
  private readonly lists: { [Name in keyof Table]?: readonly Listener<Table[Name]>[] } = {};

  constructor(private readonly platform: Pick<Platform, 'warn'>) {}

  has(name: keyof Table): boolean {
    return (this.lists[name]?.length ?? 0) > 0;
  }

  /** Returns the way to stop. */
  add<Name extends keyof Table>(name: Name, listener: Listener<Table[Name]>): () => void {
    const { lists } = this;
    const guarded = guardListener(String(name), listener, (message) => this.platform.warn(message));
    lists[name] = (lists[name] ?? []).concat(guarded);
    return () => void (lists[name] = lists[name]?.filter((each) => each !== guarded));
  }

  /** Calls them all. False if any of them returned false. */
  call<Name extends keyof Table>(name: Name, details: Table[Name]): boolean {
    const list = this.lists[name];
    let isAllowed = true;
    for (let i = 0; list && i < list.length; i++) if (list[i](details) === false) isAllowed = false;
    return isAllowed;
  }
}
