import type { Pack } from '../assets/scripts/registry/definitions/pack';
import type { Limits } from './limits';

export interface WeChatOptions {
  readonly appId: string;
  readonly appSecret: string;
  /** Default `https://api.weixin.qq.com`. */
  readonly apiUrl?: string;
}

/** docs/server.md has the flag for each. */
export interface ServerOptions {
  /** 0 takes any free one. */
  readonly port: number;
  /** The folder of the SQLite database. With neither this nor `database`, everything is kept in memory. */
  readonly dataDir?: string;
  /** A `postgres://` URL. */
  readonly database?: string;
  /** A `redis://` or `rediss://` URL, through which processes with one `database` share the worlds. */
  readonly redis?: string;
  /** Beside the game's own. Every room has them all, and so must its players. */
  readonly packs?: readonly Pack[];
  /** Files to serve beside the game's own, or in place of them, by path, as in `packs.js`. */
  readonly siteFiles?: Readonly<Record<string, Uint8Array>>;
  /** Listens on every network, and not on this machine alone. */
  readonly host?: boolean;
  /** The origin at which players reach the server, such as `https://play.example.com`. */
  readonly publicUrl?: string;
  /** The origins of other sites whose pages may use it. */
  readonly allowedOrigins?: readonly string[];
  /** The addresses or CIDR ranges whose `X-Forwarded-For` is believed. */
  readonly trustedProxies?: readonly string[];
  /** Starts the paths of this process's sockets, so that a proxy can send them straight here. */
  readonly name?: string;
  /** The `HOST:PORT` at which the other processes reach this one. */
  readonly peerAddress?: string;
  readonly wechat?: WeChatOptions;
  /** Shows typed names to other players without WeChat's check. For private servers. */
  readonly allowsUncheckedText?: boolean;
  readonly limits?: Partial<Limits>;
  /** Is given each line of the log, as JSON. Without it nothing is logged. */
  readonly log?: (line: string) => void;
}

export interface RunningServer {
  /** Its address on this machine, with no slash at the end. */
  readonly url: string;
  /** Saves every world, ends every connection and frees the port. */
  close(): Promise<void>;
}
