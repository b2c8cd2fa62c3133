/** An entry for `forkServer`: the game's server with one more pack. */
import { startServer } from '../../server/index';
import { QUARRY_PACK } from './quarry-pack';
import { runForParent } from './server-process';

runForParent((options) => startServer({ ...options, packs: [QUARRY_PACK] }));
