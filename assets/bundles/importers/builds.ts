/** Reads and writes the files of other building tools. docs/exchange.md has the formats and limits. */
import type { Blueprint } from '../../scripts/protocol/blueprint';
import type { Work } from '../../scripts/core/work';
import { refuse } from '../../scripts/storage/exchange/build-faults';
import type { BuildFormat, ImportedBuild, WriteOptions } from '../../scripts/storage/exchange/imported';
import { checkFileSize } from '../../scripts/storage/exchange/limits';
import { recognise, RECOGNISED_BY } from './recognise';
import { readMinecraft } from './formats/minecraft-reader';
import { writeSchem } from './formats/schem-writer';
import { writeGlb } from './glb/glb-writer';
import { translateBuild } from './minecraft/translate-build';
import { type OnProgress, progressStage, UNWATCHED } from '../../scripts/core/slices';
import { isGzip, Source } from '../../scripts/storage/exchange/source';
import { readVox } from './vox/vox-reader';
import { writeVox } from './vox/vox-writer';

const WRITERS: Record<BuildFormat, typeof writeGlb> = { vox: writeVox, schem: writeSchem, glb: writeGlb };

function* importMinecraft(source: Source, isBedrock: boolean, onProgress: OnProgress): Work<ImportedBuild> {
  const { build, entities } = yield* readMinecraft(source, isBedrock, progressStage(onProgress, 0, 0.5));
  return yield* translateBuild(build, entities, progressStage(onProgress, 0.5, 1));
}

/** `file` must not change until the work ends, and is not kept. */
export function* readBuild(file: Uint8Array, onProgress = UNWATCHED): Work<ImportedBuild> {
  checkFileSize(file.length);
  const inflating = isGzip(file) ? 0.4 : 0;
  const source = new Source(file, isGzip(file) ? 'gzip' : 'none', progressStage(onProgress, 0, inflating));
  yield* source.ahead(RECOGNISED_BY);
  if (source.isCut && source.end < RECOGNISED_BY) throw refuse({ code: 'cutShort' });
  const format = recognise(source.text(Math.min(RECOGNISED_BY, source.end)));
  source.at = 0;
  const reading = progressStage(onProgress, inflating, 1);
  const build = yield* format === 'vox'
    ? readVox(source, reading)
    : importMinecraft(source, format === 'bedrockNbt', reading);
  onProgress(1);
  return build;
}

export function* writeBuild(
  blueprint: Blueprint,
  format: BuildFormat,
  onProgress = UNWATCHED,
  options: WriteOptions = {},
): Work<Uint8Array> {
  const file = yield* WRITERS[format](blueprint, onProgress, options);
  onProgress(1);
  return file;
}
