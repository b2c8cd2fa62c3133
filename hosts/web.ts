/** The entry point of the web site. */
import { ScreenWatcher } from '../assets/scripts/client/screen-watcher';
import { connectWebInput } from '../assets/scripts/platform/web/web-input';
import { WEB_PACK_FILES } from '../assets/scripts/platform/web/web-pack-files';
import { WebPlatform } from '../assets/scripts/platform/web/web-platform';
import { addedPacks } from './added-packs';
import { WORKER_SOURCE } from './baked/worker-source';
import { runHost } from './host';
import { loadScript } from './web-bundles';

const canvas = document.body.appendChild(document.createElement('canvas'));
// A page that is opened from a file can start no worker from another file.
const workerUrl = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: 'text/javascript' }));

runHost({
  platform: new WebPlatform(canvas, loadScript, workerUrl),
  canvas,
  packFiles: WEB_PACK_FILES,
  addedPacks,
  connect(session, restore) {
    const screen = new ScreenWatcher(session, () => ({
      width: canvas.clientWidth,
      height: canvas.clientHeight,
      pixelRatio: devicePixelRatio,
    }));
    window.addEventListener('resize', () => screen.check());
    connectWebInput(canvas, session.ui.input);
    // The game keeps every vertex, so a lost context only needs them uploaded again.
    canvas.addEventListener('webglcontextlost', (event) => event.preventDefault());
    canvas.addEventListener('webglcontextrestored', restore);
  },
});
