import type { Reply } from '../../ports/files';
import type {
  HttpRequest,
  HttpResponse,
  Network,
  ProfileStore,
  Socket,
  SocketListener,
} from '../../ports/network';
import { PROFILE_KEY } from '../base-platform';

/** WeChat takes only a whole `ArrayBuffer`, and would send a view of one as JSON. */
function bufferOf(bytes: Uint8Array): ArrayBuffer {
  return bytes.slice().buffer;
}

/** A player can do nothing about a domain that is not listed, so the publisher is told in the console. */
function warnIfUnlisted(errMsg: string): void {
  if (/domain list|合法域名/.test(errMsg))
    console.warn(`The server's domain is not listed in WeChat's console (see docs/wechat.md): ${errMsg}`);
}

/** It calls `wx` itself, since the `WebSocket` of Cocos's adapter does not report a connection that fails. */
export class WeChatNetwork implements Network {
  readonly pageServer = null;
  readonly guestProfile = null;
  readonly profile: ProfileStore = {
    read: () => wx.getStorageSync<string>(PROFILE_KEY) || null,
    write: (text) =>
      text === null ? wx.removeStorageSync(PROFILE_KEY) : wx.setStorageSync(PROFILE_KEY, text),
  };

  readonly login = (reply: Reply<string>): void =>
    wx.login({ success: ({ code }) => reply(null, code), fail: ({ errMsg }) => reply(new Error(errMsg)) });

  request(
    { method, url, headers, body, expects, timeoutMs }: HttpRequest,
    reply: Reply<HttpResponse>,
  ): () => void {
    const task = wx.request<string | ArrayBuffer>({
      method,
      url,
      header: headers,
      data: body === null ? undefined : typeof body === 'string' ? body : bufferOf(body),
      // With any type but `json`, WeChat leaves the text unparsed.
      dataType: '其他',
      responseType: expects === 'text' ? 'text' : 'arraybuffer',
      redirect: 'manual',
      timeout: timeoutMs,
      success: ({ statusCode, data }) =>
        reply(null, { status: statusCode, body: typeof data === 'string' ? data : new Uint8Array(data) }),
      fail({ errMsg }): void {
        warnIfUnlisted(errMsg);
        reply(new Error(errMsg));
      },
    });
    return () => task.abort();
  }

  connect(url: string, listener: SocketListener): Socket {
    let isOpen = false;
    let isWanted = true;
    const failed = (failure: { errMsg: string }): void => {
      warnIfUnlisted(failure.errMsg);
      listener.closed();
    };
    const task = wx.connectSocket({
      url,
      tcpNoDelay: true,
      fail: (failure) => setTimeout(() => failed(failure)),
    });
    const close = (): void => task.close({ fail: () => undefined });
    // A socket cannot be closed until it has opened, and one that is forgotten uses up one of the five allowed.
    task.onOpen(() => {
      isOpen = true;
      if (!isWanted) close();
    });
    task.onMessage(({ data }) => typeof data !== 'string' && listener.received(new Uint8Array(data)));
    // A connection that fails reports an error, and no close follows.
    task.onError(failed);
    task.onClose(() => {
      isOpen = false;
      listener.closed();
    });
    return {
      send: (frame) => void (isOpen && task.send({ data: bufferOf(frame), fail: () => listener.closed() })),
      close(): void {
        isWanted = false;
        if (isOpen) close();
      },
    };
  }
}
