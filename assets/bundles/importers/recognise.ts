/** Tells a file's format from how its content begins. */
import { refuse, type ForeignFormat } from '../../scripts/storage/exchange/build-faults';
import { BACKUP_SIGNATURE } from '../../scripts/storage/worlds/backup';

export const RECOGNISED_BY = 512;

const SIGNATURES: readonly (readonly [start: string, format: ForeignFormat])[] = [
  ['PK\x03\x04', 'zip'],
  ['PK\x05\x06', 'zip'],
  ['\x89PNG', 'png'],
  ['\xff\xd8\xff', 'jpeg'],
  [BACKUP_SIGNATURE, 'backup'],
  ['\x01\x01\x00\x00', 'qubicle'],
  ['glTF', 'gltf'],
  ['QB 2', 'qubicle'],
  ['QBCL', 'qubicle'],
  ['Qubicle', 'qubicle'],
  // The byte order marks of UTF-16.
  ['\xff\xfe', 'text'],
  ['\xfe\xff', 'text'],
];

/** Bedrock's NBT is little-endian, so the length of the first field's name has its low byte first. */
function isBedrock(head: string): boolean {
  return head.startsWith('\n\0\0') && head.charCodeAt(4) > 0 && head[5] === '\0';
}

function isText(head: string): boolean {
  return Array.from(head).every((letter) => letter >= ' ' || '\t\n\r'.includes(letter));
}

/** `head` has a letter for each byte. Throws for what cannot be read; NBT is told apart by its fields. */
export function recognise(head: string): 'vox' | 'javaNbt' | 'bedrockNbt' {
  if (head === '') throw refuse({ code: 'emptyFile' });
  if (head.startsWith('VOX ')) return 'vox';
  if (['VOX ', '\x1f\x8b', '\n\0'].some((start) => start.startsWith(head) && head !== '\n'))
    throw refuse({ code: 'cutShort' });
  if (isBedrock(head)) return 'bedrockNbt';
  if (head.startsWith('\n\0')) return 'javaNbt';
  const format = SIGNATURES.find(([start]) => head.startsWith(start))?.[1] ?? (isText(head) ? 'text' : null);
  throw refuse(format ? { code: 'foreignFormat', format } : { code: 'unknownFormat' });
}
