import { WeChatWorker } from '../../assets/scripts/platform/wechat/wechat-worker';

function download() {
  const worker = {
    postMessage: jest.fn(),
    onMessage: jest.fn(),
    onProcessKilled: jest.fn(),
    terminate: jest.fn(),
  };
  const wx = { preDownloadSubpackage: jest.fn(), createWorker: jest.fn(() => worker) };
  const listener = { received: jest.fn(), died: jest.fn(), reclaimed: jest.fn() };
  Object.assign(globalThis, { wx });
  const port = new WeChatWorker(listener);
  return { port, worker, wx, listener, request: wx.preDownloadSubpackage.mock.calls[0][0] };
}

test('messages wait for the download, and keep their order', () => {
  const { port, worker, request } = download();
  for (const length of [1, 2]) port.send(new ArrayBuffer(length));
  request.success();
  port.send(new ArrayBuffer(3));
  expect(worker.postMessage.mock.calls.map(([{ bytes }]) => bytes.byteLength)).toEqual([1, 2, 3]);
});

test('a world that is left during the download starts no worker, since WeChat allows only one', () => {
  const { port, wx, request } = download();
  port.stop();
  request.success();
  expect(wx.createWorker).not.toHaveBeenCalled();
});

test('the game hears of a download that fails, and of a worker that will not start', () => {
  const offline = download();
  offline.request.fail({ errMsg: 'no network' });
  expect(offline.listener.died.mock.calls).toEqual([['no network']]);
  const refused = download();
  refused.wx.createWorker.mockImplementation(() => {
    throw new Error('no memory');
  });
  refused.request.success();
  expect(refused.listener.died.mock.calls).toEqual([['Error: no memory']]);
});
