/** What holds for all of the simulated `wx`'s calls: versions, types of arguments, and how replies come. */
import type { Phone } from './protocol';

type Name = keyof WechatMinigame.Wx;
type Call = (...args: unknown[]) => unknown;
type Check = (value: unknown) => boolean;
type Callback = (result: { errMsg: string }) => void;

/** The base library that brought each call, for those newer than the oldest that the game supports. */
const SINCE: Partial<Record<Name, string>> = {
  saveFileToDisk: '2.11.0',
  onShareTimeline: '2.11.3',
  offShareTimeline: '2.11.3',
  reportEvent: '2.14.4',
  createWebAudioContext: '2.19.0',
  restartMiniProgram: '2.22.1',
  chooseMedia: '2.23.0',
  chooseMessageFile: '2.23.0',
  getAppBaseInfo: '2.25.3',
  getDeviceInfo: '2.25.3',
  getWindowInfo: '2.25.3',
  preDownloadSubpackage: '2.27.3',
  requirePrivacyAuthorize: '2.32.3',
  getDeviceBenchmarkInfo: '3.4.5',
};

/** Of the calls that the game makes, those that are taken to be forbidden in the single-page mode of Moments. */
const NOT_IN_SINGLE_PAGE: readonly Name[] = [
  'chooseMedia',
  'chooseMessageFile',
  'getClipboardData',
  'getUpdateManager',
  'login',
  'saveImageToPhotosAlbum',
  'setClipboardData',
  'setKeepScreenOn',
  'shareAppMessage',
  'showShareMenu',
];

const text: Check = (value) => typeof value === 'string';
const flag: Check = (value) => typeof value === 'boolean';
const oneOf =
  (...choices: unknown[]): Check =>
  (value) =>
    choices.includes(value);
const upTo =
  (most: number): Check =>
  (value) =>
    Number.isInteger(value) && (value as number) >= 1 && (value as number) <= most;
const listOf =
  (check: Check, most = Infinity): Check =>
  (value) =>
    Array.isArray(value) && upTo(most)(value.length) && value.every(check);
const optional =
  (check: Check): Check =>
  (value) =>
    value === undefined || check(value);

/** The calls that reply through `success` and `fail`, and what their options must be. */
const OPTIONS: Partial<Record<Name, Record<string, Check>>> = {
  chooseMedia: {
    count: optional(upTo(20)),
    mediaType: optional(listOf(oneOf('image', 'video', 'mix'))),
    sourceType: optional(listOf(oneOf('album', 'camera'))),
  },
  chooseMessageFile: { count: upTo(100), type: optional(oneOf('all', 'video', 'image', 'file')) },
  connectSocket: { url: text, tcpNoDelay: optional(flag) },
  getClipboardData: {},
  getDeviceBenchmarkInfo: {},
  loadSubpackage: { name: text },
  login: {},
  preDownloadSubpackage: { packageType: oneOf('workers') },
  request: {
    url: text,
    method: optional(oneOf('OPTIONS', 'GET', 'HEAD', 'POST', 'PUT', 'DELETE', 'TRACE', 'CONNECT')),
    responseType: optional(oneOf('text', 'arraybuffer')),
    timeout: optional(upTo(Infinity)),
  },
  requirePrivacyAuthorize: {},
  restartMiniProgram: { path: optional(text) },
  saveFileToDisk: { filePath: text },
  saveImageToPhotosAlbum: { filePath: text },
  setClipboardData: { data: text },
  setKeepScreenOn: { keepScreenOn: flag },
  setUserCloudStorage: { KVDataList: listOf((entry) => Object.values(entry as object).every(text), 128) },
  showActionSheet: { itemList: listOf(text, 6) },
  showKeyboard: {
    defaultValue: text,
    maxLength: upTo(Infinity),
    multiple: flag,
    confirmHold: flag,
    confirmType: oneOf('done', 'next', 'search', 'go', 'send'),
  },
  showModal: { title: optional(text), content: optional(text), showCancel: optional(flag) },
  showShareMenu: { menus: optional(listOf(oneOf('shareAppMessage', 'shareTimeline'))) },
  vibrateShort: { type: oneOf('heavy', 'medium', 'light') },
};

export function hasLibrary({ library }: Phone, version: string): boolean {
  return library.localeCompare(version, 'en', { numeric: true }) >= 0;
}

/** No reply comes during the call, and a failure that has no callback is a rejected promise. */
function replying(name: string, call: Call, checks: Record<string, Check>): Call {
  return (given = {}) => {
    const option = given as Record<string, unknown> & Partial<Record<'success' | 'fail', Callback>>;
    const later =
      (callback?: Callback): Callback =>
      (result) =>
        void Promise.resolve(result).then(callback);
    const reject: Callback = ({ errMsg }) => void Promise.reject(new Error(errMsg));
    const fail = later(option.fail ?? (option.success ? undefined : reject));
    const wrong = Object.keys(checks).find((key) => !checks[key](option[key]));
    if (!wrong) return call({ ...option, success: later(option.success), fail });
    const errMsg = `${name}:fail parameter error: parameter.${wrong}`;
    console.error(errMsg);
    return fail({ errMsg });
  };
}

function forbidden(name: string): Call {
  return (option) =>
    void (option as { fail?: Callback } | undefined)?.fail?.({ errMsg: `${name}:fail forbidden` });
}

export function applyRules(calls: Partial<WechatMinigame.Wx>, phone: Phone): object {
  const result: Record<string, unknown> = {};
  for (const [name, allowed] of Object.entries(calls) as [Name, unknown][]) {
    const call = phone.isSinglePage && NOT_IN_SINGLE_PAGE.includes(name) ? forbidden(name) : allowed;
    const checks = OPTIONS[name];
    if (hasLibrary(phone, SINCE[name] ?? '0'))
      result[name] = checks ? replying(name, call as Call, checks) : call;
  }
  return result;
}
