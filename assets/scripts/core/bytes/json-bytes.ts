/** JSON with everything past ASCII escaped, since phones have no `TextEncoder`. */
export function encodeJson(value: unknown): Uint8Array {
  const escape = (letter: string): string => `\\u${(0x10000 + letter.charCodeAt(0)).toString(16).slice(1)}`;
  const text = JSON.stringify(value).replace(/[\u007f-\uffff]/g, escape);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/** Throws if the bytes are not JSON. */
export function parseJson(bytes: Uint8Array): unknown {
  let text = '';
  for (let start = 0; start < bytes.length; start += 4096) {
    text += String.fromCharCode.apply(null, bytes.subarray(start, start + 4096) as unknown as number[]);
  }
  return JSON.parse(text);
}
