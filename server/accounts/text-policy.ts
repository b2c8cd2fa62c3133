import { serverFault } from '../../assets/scripts/protocol/online/membership';
import type { ServerInfo } from '../../assets/scripts/protocol/online/server-api';
import type { AccountRow, WorldRow } from '../database/tables';
import { generatedWorldName } from './generated-names';
import type { WeChatClient } from './wechat-client';

type Named = Pick<AccountRow, 'generated_name' | 'typed_name' | 'is_checked'>;

/** One line with nothing invisible in it, cut between whole characters. It may come out empty. */
export function tidyText(typed: string, longest: number): string {
  const line = typed
    .replace(/\s/g, ' ')
    .replace(/[\p{Cc}\p{Cf}\p{Cs}]/gu, '')
    .replace(/ +/g, ' ');
  return Array.from(line.trim()).slice(0, longest).join('').trim();
}

/**
 * Decides whose typed words others see. It decides as they are read, so names that were typed while checking was off
 * are hidden again as soon as it is on.
 */
export class TextPolicy {
  constructor(
    private readonly wechat: WeChatClient | null,
    private readonly allowsUnchecked: boolean,
  ) {}

  get typedText(): ServerInfo['typedText'] {
    return this.allowsUnchecked ? 'all' : this.wechat ? 'wechat' : 'none';
  }

  mayType(account: AccountRow): boolean {
    return this.allowsUnchecked || (this.wechat !== null && account.openid !== null);
  }

  /** 1 if it passed the check, and 0 if there is no check for it. Throws `textRefused`, or `busy` with no verdict. */
  async check({ openid }: AccountRow, text: string): Promise<0 | 1> {
    if (this.allowsUnchecked || !this.wechat || openid === null || text === '') return 0;
    if (await this.wechat.passes(openid, text)) return 1;
    throw serverFault('textRefused');
  }

  /** Whether it has a way to check anybody's words. */
  get canCheck(): boolean {
    return this.wechat !== null;
  }

  /** Whether a sign's words pass, when checked on behalf of one of these WeChat users. Null if there is none. */
  async passes(openids: readonly (string | null | undefined)[], text: string): Promise<boolean | null> {
    const openid = openids.find(Boolean);
    return this.wechat && openid ? this.wechat.passes(openid, text) : null;
  }

  playerName({ generated_name, typed_name, is_checked }: Named): string {
    return typed_name !== null && (is_checked || this.allowsUnchecked) ? typed_name : generated_name;
  }

  /** What everybody but its owner calls a world. */
  worldName({ name, is_checked }: WorldRow, owner: AccountRow): string {
    const isShown = name !== '' && (is_checked || this.allowsUnchecked);
    return isShown ? name : generatedWorldName(owner.language, this.playerName(owner));
  }
}
