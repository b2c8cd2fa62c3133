import type { Work } from '../../core/work';
import type { Blueprint } from '../../protocol/blueprint';
import type { Command } from '../../protocol/commands';
import { buildBounds, checkHeight } from '../../sim/commands/operator-handlers';
import { isCutOff } from '../../sim/edits/edit';
import { BUILD_FORMATS, LEFT_OUT } from '../../storage/exchange/imported';
import { checkFileSize } from '../../storage/exchange/limits';
import { type Bounds, boundsBetween } from '../../voxel/bounds';
import { isInsideBorder } from '../../voxel/coordinates';
import { choose } from '../options';
import type { Session } from '../session';
import type { Game } from './api';
import { placeOf } from './arguments';

type BuildingApi = Pick<Game, 'fill' | 'undo' | 'redo' | 'importBuild' | 'exportBuild'>;

function copyOf(bytes: Uint8Array): Uint8Array {
  if (!ArrayBuffer.isView(bytes)) throw new TypeError('bytes must be a Uint8Array.');
  checkFileSize(bytes.byteLength);
  return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength).slice();
}

/** The part of the script API that builds. Whatever is wrong with a call, it rejects and changes nothing. */
export function createBuildingApi(session: Session, checkOpen: () => void): BuildingApi {
  const { building, game, ui, platform, bundles } = session;

  /** Throws if none of a build would be in the world, and warns if only some of it would. */
  const checkFit = (bounds: Bounds): void => {
    const { world } = game.simulation;
    checkHeight(bounds, world);
    if (!isInsideBorder(bounds.east, bounds.south)) platform.warn('What lies past the border was cut off.');
    if (!isCutOff(bounds, world.height)) return;
    platform.warn(`What lies outside y = 0 to ${world.height - 1} was cut off.`);
    ui.notify('cutOff');
  };
  const perform = async <T>(work: () => Work<T>): Promise<T> => {
    checkOpen();
    const performing = building.perform(work());
    // The room's answer is read only by frames, and a script may be running none.
    await session.worlds.remote?.ask((_, done) => void performing.then(() => done(null), done));
    const result = await performing;
    session.scriptEvents.deliver();
    return result;
  };
  const performCommand = (command: Command): Promise<void> =>
    perform(function* () {
      yield* building.send(command);
    });

  // Arguments are read at the call, since the caller may reuse its arrays before the operation's turn comes.
  return {
    async fill(from, to, block) {
      const corners = { from: placeOf('from', from), to: placeOf('to', to) };
      const bounds = buildBounds(corners.from, corners.to);
      game.content.blockId(block);
      return perform(function* () {
        checkFit(bounds);
        yield* building.send({ type: 'fill', ...corners, block });
      });
    },
    undo: async () => performCommand({ type: 'undo' }),
    redo: async () => performCommand({ type: 'redo' }),
    async importBuild(bytes, x, y, z) {
      const corner = placeOf('The place', [x, y, z]);
      const file = copyOf(bytes);
      return perform(function* () {
        const { readBuild } = yield* bundles.need('importers');
        const { blueprint, standIns } = yield* readBuild(file, building.onFileProgress);
        const { width, height, depth } = blueprint;
        const far = { x: corner.x + width - 1, y: corner.y + height - 1, z: corner.z + depth - 1 };
        checkFit(boundsBetween(corner, far));
        for (const { kind, name, count, standIn } of standIns) {
          const leftOut = kind === 'item' ? 'could not be kept in a container' : 'was left out';
          const outcome = standIn === LEFT_OUT ? leftOut : `became ${standIn}`;
          platform.warn(`${count} of ${JSON.stringify(name)} ${outcome}.`);
        }
        const blocks = (yield* building.send({ type: 'paste', blueprint, at: corner })) as number;
        return { width, height, depth, blocks };
      });
    },
    async exportBuild(from, to, format) {
      const chosen = choose('format', format, BUILD_FORMATS, null);
      if (!chosen) throw new Error(`The format must be one of ${BUILD_FORMATS.join(', ')}.`);
      const corners = { from: placeOf('from', from), to: placeOf('to', to) };
      buildBounds(corners.from, corners.to);
      return perform(function* () {
        const blueprint = (yield* building.send({ type: 'copy', ...corners })) as Blueprint;
        const { writeBuild } = yield* bundles.need('importers');
        const file = yield* writeBuild(blueprint, chosen, building.onFileProgress, {
          atlas: session.renderer.textures.atlas,
          warn: (message) => platform.warn(message),
        });
        building.stopIfCancelled();
        return file;
      });
    },
  };
}
