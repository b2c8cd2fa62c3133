/** The simulator's page: it shows the runtime's canvas and passes it the browser's real touch events. */
import { capsuleOf, NEWEST_LIBRARY, type Boot, type Call, type Phone, type Report } from './protocol';

const TOUCH_EVENTS = {
  touchstart: 'TouchStart',
  touchmove: 'TouchMove',
  touchend: 'TouchEnd',
  touchcancel: 'TouchCancel',
} as const;

const IPHONE = { platform: 'ios', notch: 47, homeBar: 21 } as const;
const PC = { platform: 'windows', notch: 0, homeBar: 0 } as const;
const PC_EVENTS = {
  mousedown: 'MouseDown',
  mouseup: 'MouseUp',
  mousemove: 'MouseMove',
  wheel: 'Wheel',
  keydown: 'KeyDown',
  keyup: 'KeyUp',
};

const runtime = new Worker('runtime.js');
const waiting = new Map<number, { resolve(value: unknown): void; reject(error: Error): void }>();
let lastId = 0;

function call(target: Call['target'], name: string, args: unknown[]): Promise<unknown> {
  const id = ++lastId;
  runtime.postMessage({ id, target, name, args } satisfies Call);
  return new Promise((resolve, reject) => waiting.set(id, { resolve, reject }));
}

function send(name: string, ...args: unknown[]): void {
  call('simulator', name, args).catch(reportError);
}

/** In a browser with a touch screen it is an iPhone, with a notch and a home bar; otherwise a PC. */
function describePhone(): Phone {
  const language = navigator.language.replace('-', '_');
  return {
    width: innerWidth,
    height: innerHeight,
    pixelRatio: devicePixelRatio,
    language,
    library: sessionStorage.getItem('library') ?? NEWEST_LIBRARY,
    ...(matchMedia('(pointer: coarse)').matches ? IPHONE : PC),
    ...(JSON.parse(sessionStorage.getItem('phone') ?? '{}') as Partial<Phone>),
  };
}

function addElement(style: string): HTMLElement {
  const element = document.body.appendChild(document.createElement('div'));
  element.style.cssText = `position: fixed; ${style}`;
  return element;
}

function receive({ data }: MessageEvent<Report>): void {
  if ('uncaught' in data) return reportError(new Error(data.uncaught));
  if ('modal' in data)
    return void Object.assign(addElement('inset: 20%; background: white'), {
      role: 'alert',
      textContent: data.modal,
    });
  if (data.error === undefined) waiting.get(data.id)?.resolve(data.value);
  else waiting.get(data.id)?.reject(new Error(data.error));
  waiting.delete(data.id);
}

async function start(): Promise<void> {
  const canvas = document.body.appendChild(document.createElement('canvas'));
  const phone = describePhone();
  const { left, top, width, height } = capsuleOf(phone);
  addElement(`top: ${top}px; left: ${left}px; width: ${width}px; height: ${height}px;
    border-radius: ${height}px; background: #0004`);

  const boot: Boot = {
    canvas: canvas.transferControlToOffscreen(),
    files: (await (await fetch('package.json')).json()) as Boot['files'],
    // A test may have the phone start with a wrong size, and put it right with `correctScreen`.
    phone: { ...phone, ...(JSON.parse(sessionStorage.getItem('misreported') ?? '{}') as Partial<Phone>) },
    query: Object.fromEntries(new URLSearchParams(location.search)),
    diskImage: (JSON.parse(sessionStorage.getItem('disk') ?? 'null') as Boot['diskImage']) ?? undefined,
  };
  runtime.onmessage = receive;
  runtime.postMessage(boot, [boot.canvas]);

  const plain = (touches: TouchList): object[] =>
    Array.from(touches, ({ identifier, clientX, clientY, pageX, pageY, force }) => ({
      identifier,
      clientX,
      clientY,
      pageX,
      pageY,
      force,
    }));
  for (const [type, name] of Object.entries(TOUCH_EVENTS)) {
    const forward = (event: Event): void => {
      const { touches, changedTouches, timeStamp } = event as TouchEvent;
      if (event.cancelable) event.preventDefault();
      send('emit', name, { touches: plain(touches), changedTouches: plain(changedTouches), timeStamp });
    };
    canvas.addEventListener(type, forward, { passive: false });
  }
  for (const [type, name] of Object.entries(PC_EVENTS)) {
    addEventListener(type, (event) => {
      const { button, x, y, movementX, movementY, deltaX, deltaY, code, key, timeStamp } =
        event as WheelEvent & KeyboardEvent;
      send('emit', name, { button, x, y, movementX, movementY, deltaX, deltaY, code, key, timeStamp });
    });
  }
  addEventListener('resize', () => send('resize', describePhone()));
  Object.assign(window, { callRuntime: call, correctScreen: () => send('resizeSilently', phone) });
}

start().catch(reportError);
