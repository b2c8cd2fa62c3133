import { GAME_PACKS } from '../../assets/packs/game-packs';
import { JobServer } from '../../assets/scripts/client/jobs/job-server';
import { DEFAULT_OPTIONS, given } from '../../assets/scripts/client/options';
import { createScriptApi } from '../../assets/scripts/client/script/script-api';
import { Session } from '../../assets/scripts/client/session';
import { NO_INSETS } from '../../assets/scripts/ports/platform';
import '../../hosts/node/all-bundles';
import { NodePlatform } from '../../hosts/node/node-platform';
import { forBox } from './worlds';

export const FRAME = 1000 / 60;

/** Its clock moves on only when it is read, so a frame's budget is a count of slices on any machine. */
export class TestPlatform extends NodePlatform {
  msPerReading = 0.25;
  safeArea = NO_INSETS;
  warnings = [];
  /** The rules turn an exception into a warning with its stack, which must fail any test that does not plan one. */
  expectsExceptions = false;
  lockRequests = [];
  /** A worker on this thread, which answers only when `answer` is called. */
  requests = [];
  workerListener = null;
  server = new JobServer();
  private time = 0;

  now() {
    return (this.time += this.msPerReading);
  }

  insets() {
    return this.safeArea;
  }

  warn(message) {
    if (/\n +at /.test(message) && !this.expectsExceptions) throw new Error(message);
    this.warnings.push(message);
  }

  lockPointer = (wanted) => void this.lockRequests.push(wanted);

  startWorker(listener) {
    this.workerListener = listener;
    return {
      send: (message) => void this.requests.push(message.slice(0)),
      stop: () => void (this.requests.length = 0),
    };
  }

  answer(count = Infinity) {
    for (const request of this.requests.splice(0, count))
      this.workerListener.received(this.server.answer(request));
  }
}

export function begin(options = {}, platform: NodePlatform = new TestPlatform()) {
  const { tier, scheme, worker, packs, media, record, welcomes, slowsWhenIdle, ...world } = {
    seed: '7',
    preset: 'flat',
    tier: 'low',
    scheme: undefined,
    worker: false,
    packs: [],
    media: undefined,
    record: undefined,
    welcomes: false,
    slowsWhenIdle: false,
    ...options,
  } as const;
  const session = new Session(platform, {
    ...DEFAULT_OPTIONS,
    packs: GAME_PACKS.concat(packs),
    media,
    record,
    welcomes,
    slowsWhenIdle,
    world: given(world),
    overrides: given({ quality: tier, scheme }),
    worker,
  });
  const game = createScriptApi(session);
  const run = (ms, frameMs = FRAME) => {
    for (let i = Math.round(ms / frameMs); i > 0; i--) game.frame(frameMs);
  };
  const fill = (from, to, name) => forBox(from, to, (x, y, z) => game.setBlock(x, y, z, name));
  const showEverything = () =>
    Object.assign(session.renderer.chunks.tunables, { frustumCulling: false, occlusionCulling: false });
  return {
    session,
    game,
    run,
    fill,
    showEverything,
    platform: platform as TestPlatform,
    input: session.ui.input,
  };
}

/** A loaded game. On the flat preset the player stands at (0.5, 64, 0.5), facing −z. */
export async function play(options = {}, platform = undefined) {
  const started = begin(options, platform);
  if (!('preset' in options)) started.game.teleport(0.5, 64, 0.5);
  await started.game.settle();
  started.run(2 * FRAME);
  return started;
}
