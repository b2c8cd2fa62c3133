/** The entry point of the worker, for both hosts and both platforms. `npm install` bakes it. */
import '../assets/bundles/wilds/wilds-bundle';
import { JobServer } from '../assets/scripts/client/jobs/job-server';

/** WeChat's worker has this global where a browser's has `self`. */
declare const worker:
  | {
      onMessage(listener: (message: { bytes: ArrayBuffer }) => void): void;
      postMessage(message: { bytes: ArrayBuffer }): void;
    }
  | undefined;

const server = new JobServer();

if (typeof worker === 'undefined') {
  self.onmessage = ({ data }: MessageEvent<ArrayBuffer>): void => {
    const reply = server.answer(data);
    self.postMessage(reply, { transfer: [reply] });
  };
} else {
  worker.onMessage(({ bytes }) => worker.postMessage({ bytes: server.answer(bytes) }));
}
