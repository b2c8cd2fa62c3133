import type { Platform } from '../../ports/platform';
import type { LoadedBlueprints } from './blueprint-exports';

type WhenLoaded = (act: (loaded: LoadedBlueprints) => void) => void;

/** Stands in until the bundle has come. It has nothing to list or show, and whatever is asked of it fetches the bundle first. */
export function absentBlueprints({ device, sharing }: Platform, whenLoaded: WhenLoaded): LoadedBlueprints {
  const forward = <Part extends 'blueprints' | 'outbox', Name extends keyof LoadedBlueprints[Part]>(
    part: Part,
    ...names: Name[]
  ): Pick<LoadedBlueprints[Part], Name> => {
    const calls = {} as Record<Name, (...given: unknown[]) => void>;
    names.forEach((name) => {
      calls[name] = (...given): void =>
        whenLoaded((loaded) => (loaded[part] as unknown as typeof calls)[name](...given));
    });
    return calls as Pick<LoadedBlueprints[Part], Name>;
  };
  return {
    blueprints: {
      ...forward('blueprints', 'browse', 'use', 'keep', 'keepQuietly', 'rename', 'remove'),
      ...forward('blueprints', 'export', 'pickFile', 'importFile', 'pasteCode'),
      list: [],
      canExport: device.savesFiles,
    },
    outbox: {
      ...forward('outbox', 'pack', 'chooseAttachment', 'attach', 'send'),
      ...forward('outbox', 'copyLink', 'copyCode', 'savePicture', 'takePhoto'),
      prepared: null,
      sends: sharing.sends,
      hasLinks: sharing.linkTo('') !== null,
    },
    updatePlan: () => undefined,
    planControls: () => [],
  };
}
