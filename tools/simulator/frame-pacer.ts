/**
 * While a script drives the game, its host would go on drawing the same picture, and in software that takes
 * most of the machine. So while `framePacer.isIdle` is set, animation frames come only now and then, or on
 * `framePacer.next()`. It is text, as it runs both in a page and in a mini-game's worker.
 */
export const FRAME_PACER_SOURCE = `{
  const [request, cancel, later] = [requestAnimationFrame, cancelAnimationFrame, setTimeout].map((call) => call.bind(globalThis));
  const held = new Map();
  let lastId = 0;
  let isDue = false;
  const release = () => {
    for (const id of [...held.keys()]) {
      request((time) => {
        const callback = held.get(id);
        if (held.delete(id)) callback(time);
      });
    }
  };
  globalThis.framePacer = {
    isIdle: false,
    next: () => new Promise((resolve) => (release(), request(resolve))),
  };
  globalThis.requestAnimationFrame = (callback) => {
    if (!framePacer.isIdle) return request(callback);
    held.set(--lastId, callback);
    if (!isDue) later(() => ((isDue = false), release()), 1500);
    isDue = true;
    return lastId;
  };
  globalThis.cancelAnimationFrame = (id) => held.delete(id) || cancel(id);
}`;
