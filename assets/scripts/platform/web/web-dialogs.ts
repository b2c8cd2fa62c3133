/** The few things for which a page needs real elements: typing, and choosing or saving a file. */
import type { PickedFile, Reply } from '../../ports/files';
import type { TextRequest } from '../../ports/platform';

const FIELD_STYLE =
  'font: 18px sans-serif; height: 44px; box-sizing: border-box; border: 2px solid #3b2c22; border-radius: 0;';

/** A bar at the top of the page, where no on-screen keyboard covers it. */
export function askText(
  { title, value, maxLength, confirm }: TextRequest,
  done: (text: string) => void,
): void {
  const veil = document.body.appendChild(document.createElement('div'));
  veil.style.cssText =
    'position: fixed; top: 0; left: 0; right: 0; bottom: 0; z-index: 999; background: #0008';
  const form = veil.appendChild(document.createElement('form'));
  form.style.cssText = 'display: flex; max-width: 520px; margin: 0 auto; padding: 10px; background: #f4e9d0';
  const input = Object.assign(form.appendChild(document.createElement('input')), {
    value,
    maxLength,
    placeholder: title,
  });
  input.style.cssText = `${FIELD_STYLE} flex: 1; min-width: 0; padding: 0 8px; -webkit-user-select: text; user-select: text`;
  const button = Object.assign(form.appendChild(document.createElement('button')), { textContent: confirm });
  button.style.cssText = `${FIELD_STYLE} margin-left: 8px; padding: 0 20px; background: #c2432f; color: white`;

  const close = (keep: boolean): void => {
    veil.remove();
    document.querySelector('canvas')?.focus();
    if (keep) done(input.value);
  };
  form.onsubmit = (event): void => {
    event.preventDefault();
    close(true);
  };
  veil.onpointerdown = (event): void => void (event.target === veil && close(true));
  form.onkeydown = (event): void => {
    // Typed letters are not game keys.
    event.stopPropagation();
    if (event.key === 'Escape' && !event.isComposing) close(false);
  };
  input.focus();
  input.select();
}

/** `accept` lists media types, or is empty for any file. */
export function chooseFile(accept: string, done: (file: File) => void): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept });
  input.onchange = (): void => void (input.files?.[0] && done(input.files[0]));
  input.click();
}

export function describeFile(file: File): PickedFile {
  const readStart = (length: number, reply: Reply<Uint8Array>): void =>
    void new Response(file.slice(0, length))
      .arrayBuffer()
      .then((buffer) => reply(null, new Uint8Array(buffer)), reply);
  return { name: file.name, size: file.size, read: (reply) => readStart(file.size, reply), readStart };
}

export function offerFile(name: string, bytes: Uint8Array, reply: Reply<void>): void {
  const href = URL.createObjectURL(new Blob([bytes as BlobPart], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  window.setTimeout(() => URL.revokeObjectURL(href), 60000);
  reply(null);
}
