/** How links, text and pictures leave the game and come into it. No reply comes if the player backs out. */
import type { PickedFile, Reply } from './files';
import type { Bitmap } from './frame';

export type Query = Readonly<Record<string, string | undefined>>;

/** What is sent to a friend: a chat card on WeChat, and a link on the web. */
export interface Card {
  readonly title: string;
  /** `name=value&name=value`, in letters that need no escaping. */
  readonly query: string;
  /** The whole link, if it is not the game's own URL with the query. */
  readonly url?: string;
  /** Its width and height are in the ratio 5 to 4. */
  readonly picture: Bitmap | null;
}

export interface PickedPicture {
  /** The size of its file, in bytes. */
  readonly size: number;
  /** Decodes it, scaled down in proportion if a side is longer than `longestSide`. */
  decode(longestSide: number, reply: Reply<Bitmap>): void;
}

/** The labels of the two choices, for a platform that has to ask where a picture is. */
export interface PictureSources {
  readonly album: string;
  readonly chat: string;
}

export interface SharingListener {
  /** The running game has come to the front. WeChat repeats the last query when there is no new one. */
  shownWith(query: Query): void;
  fileDropped(file: PickedFile): void;
  /**
   * Called for the platform's own share menu. It returns a card at once, and may later pass one with a picture to
   * `improve`.
   */
  cardWanted(improve: (card: Card) => void): Card;
  /** The same for a post that all the player's contacts see, which cannot wait for a picture. */
  postWanted(): Card;
}

export interface SharingPort {
  /** Whether `send` works. */
  readonly sends: boolean;
  listen(listener: SharingListener): void;
  /** Returns the game's URL with this query, or null on a platform where the game has no URL. */
  linkTo(query: string): string | null;
  /** Brings up the system's choice of friends. */
  send(card: Card, reply: Reply<void>): void;
  /**
   * Saves to the album, or as a download. `name` has no extension. A browser that allows no downloads shows the
   * picture for the player to save by a long press, and no reply comes, since it cannot tell whether they did.
   */
  savePicture(name: string, picture: Bitmap, reply: Reply<void>): void;
  pickPicture(sources: PictureSources, reply: Reply<PickedPicture>): void;
  copyText(text: string, reply: Reply<void>): void;
  pasteText(reply: Reply<string>): void;
}
