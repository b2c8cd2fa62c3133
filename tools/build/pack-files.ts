/** Gathers the files that packs name, for a build to hold or a server to give out. */
import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { findSizeProblem } from '../../assets/scripts/client/pack-media';
import { packFilePath } from '../../assets/scripts/ports/pack-files';
import type { Pack } from '../../assets/scripts/registry/definitions/pack';
import { type ArtFile, badArtFile, listArtFiles } from '../../assets/scripts/registry/definitions/pack-art';
import { listTree } from '../paths';

/** Every PNG starts with these bytes, and its width and height follow. */
const PNG_START = Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex');

function checkPng(art: ArtFile, bytes: Buffer): void {
  const at = PNG_START.length;
  if (bytes.length < at + 8 || !bytes.subarray(0, at).equals(PNG_START))
    throw badArtFile(art, 'is not a PNG');
  const problem = findSizeProblem(art, { width: bytes.readUInt32BE(at), height: bytes.readUInt32BE(at + 4) });
  if (problem) throw problem;
}

function readArt(art: ArtFile, folder: string): Buffer {
  const path = join(folder, art.file);
  if (!existsSync(path)) throw badArtFile(art, `is not in ${folder}`);
  const bytes = readFileSync(path);
  if (art.field === 'textures') checkPng(art, bytes);
  return bytes;
}

/** By path from the root of a build. Throws if one is missing, or is a texture that the game would refuse. */
export function readPackFiles(pack: Pack, folder: string): Record<string, Buffer> {
  const named = [...listArtFiles([pack], 'textures'), ...listArtFiles([pack], 'sounds')];
  return Object.fromEntries(named.map((art) => [packFilePath(art.pack, art.file), readArt(art, folder)]));
}

/** For the packs of a project, each of which has its files in a folder of its own name under `assets`. */
export function readProjectPackFiles(packs: readonly Pack[], assets: string): Record<string, Buffer> {
  const { folders } = listTree(assets);
  const folderOf = ({ name }: Pack): string => {
    const usual = `packs/${name}`;
    const elsewhere = folders.includes(usual) ? undefined : folders.find((path) => basename(path) === name);
    return join(assets, elsewhere ?? usual);
  };
  return Object.fromEntries(packs.flatMap((pack) => Object.entries(readPackFiles(pack, folderOf(pack)))));
}
