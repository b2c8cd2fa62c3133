/** Why a build could not be read or written. The interface has words for each code. */
import type { Fault } from '../faults';

/** What a file can be recognised as, though it is not read. */
export const FOREIGN_FORMATS = {
  nbt: 'Minecraft data that holds no build',
  qubicle: 'a Qubicle model',
  gltf: 'a glTF model',
  zip: 'a zip archive',
  png: 'a PNG picture',
  jpeg: 'a JPEG picture',
  backup: 'a Fangcun world backup',
  text: 'plain text',
} as const;
export type ForeignFormat = keyof typeof FOREIGN_FORMATS;

const READABLE = 'Only .vox, .schem, .schematic, .litematic, structure .nbt and .mcstructure can be read.';

const PLAIN_MESSAGES = {
  emptyFile: 'That file is empty.',
  cutShort: 'That file is cut short.',
  damagedFile: 'That file is damaged.',
  unknownFormat: `That file is of no known kind. ${READABLE}`,
  inflatesTooFar: 'That file is too large: it inflates to more than a build of its size can need.',
  tooManyParts: 'That file is too large: it has more parts than a build can need.',
  nothingVisible: 'That file holds no visible model or blocks.',
  newerBlueprint: 'That blueprint is from a newer version of the game.',
  noCode: 'There is no share code in that text.',
  codeCutShort: 'That share code is cut short.',
  damagedCode: 'That share code is damaged.',
} as const;

type BuildFault =
  | { readonly code: keyof typeof PLAIN_MESSAGES }
  | { readonly code: 'foreignFormat'; readonly format: ForeignFormat }
  | { readonly code: 'schemVersion'; readonly version: number }
  | { readonly code: 'fileTooLarge' | 'resultTooLarge'; readonly megabytes: number }
  | { readonly code: 'codeTooLong'; readonly limit: number }
  | {
      readonly code: 'buildTooLarge';
      readonly width: number;
      readonly height: number;
      readonly depth: number;
      readonly limit: number;
    };

function explain(fault: BuildFault): string {
  switch (fault.code) {
    case 'foreignFormat':
      return `That file is ${FOREIGN_FORMATS[fault.format]}. ${READABLE}`;
    case 'schemVersion':
      return `That file is a Sponge .schem of version ${fault.version}. Only versions 1 to 3 can be read.`;
    case 'fileTooLarge':
      return `That file is too large: the limit is ${fault.megabytes} MB.`;
    case 'resultTooLarge':
      return `That build is too large: its file would pass the limit of ${fault.megabytes} MB.`;
    case 'codeTooLong':
      return `That is too large for a share code: the limit is ${fault.limit} characters.`;
    case 'buildTooLarge':
      return `That build is too large: it is ${fault.width}×${fault.height}×${fault.depth}, and the limit is ${fault.limit} a side.`;
    default:
      return PLAIN_MESSAGES[fault.code];
  }
}

/** For callers that know only `faultOf`. Every other code is a damaged file to them. */
const STORAGE_FAULTS: Partial<Record<BuildFault['code'], Fault>> = {
  emptyFile: 'emptyFile',
  cutShort: 'cutShort',
  newerBlueprint: 'newer',
  fileTooLarge: 'tooLarge',
  resultTooLarge: 'tooLarge',
  buildTooLarge: 'tooLarge',
  inflatesTooFar: 'tooLarge',
  tooManyParts: 'tooLarge',
  codeTooLong: 'tooLarge',
};

export function refuse(buildFault: BuildFault): Error {
  const fault = STORAGE_FAULTS[buildFault.code] ?? 'damagedFile';
  return Object.assign(new Error(explain(buildFault)), { buildFault, fault });
}

export function damaged(): Error {
  return refuse({ code: 'damagedFile' });
}

/** Null for any other error, such as a full store. */
export function buildFaultOf(error: unknown): BuildFault | null {
  return (error as { buildFault?: BuildFault }).buildFault ?? null;
}
