const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';

/** Decodes baked data, which has no padding or line breaks. Phones have no `atob`. */
export function decodeBase64(text: string): Uint8Array {
  const values = new Uint8Array(128);
  for (let i = 0; i < ALPHABET.length; i++) values[ALPHABET.charCodeAt(i)] = i;
  const bytes = new Uint8Array((text.length * 3) >> 2);
  for (let i = 0, end = 0, bits = 0, count = 0; i < text.length; i++) {
    bits = ((bits & 255) << 6) | values[text.charCodeAt(i)];
    count += 6;
    if (count >= 8) bytes[end++] = bits >> (count -= 8);
  }
  return bytes;
}
