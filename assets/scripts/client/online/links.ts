/** The addresses of servers. Phones have no `URL`, so these are read by hand. */

const ADDRESS = /^(https?):\/\/([a-z\d.-]+|\[[a-f\d:.]+\])(?::(\d{1,5}))?(\/[\w./~%-]*)?$/i;

/**
 * The one spelling of a server's address, with no slash at the end, or null if the text is none. A token is kept under
 * this spelling, and is sent only to it.
 */
export function serverAddress(text: string): string | null {
  const parts = ADDRESS.exec(text.trim());
  if (!parts) return null;
  const scheme = parts[1].toLowerCase();
  const usualPort = scheme === 'http' ? 80 : 443;
  const port = Number(parts[3] ?? usualPort);
  const path = (parts[4] ?? '').replace(/\/*(index\.html)?$/, '');
  return port > 0xffff
    ? null
    : `${scheme}://${parts[2].toLowerCase()}${port === usualPort ? '' : `:${port}`}${path}`;
}

export function checkAddress(text: string): string {
  const address = serverAddress(text);
  if (address !== null) return address;
  throw new Error(
    `The server must be an address such as https://play.example.com, not ${JSON.stringify(text)}.`,
  );
}

/** `setting` is the publisher's server, or empty. The server that served the page comes before it. */
export function chosenServer(pageServer: string | null, setting: string): string | null {
  const wanted = pageServer ?? setting.trim();
  return wanted === '' ? null : checkAddress(wanted);
}
