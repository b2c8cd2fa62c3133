import type { Platform } from '../../../scripts/ports/platform';
import type { Language } from '../../../scripts/ui/settings';
import { checkAddress, chosenServer } from '../../../scripts/client/online/links';
import { ServerAccount } from './server-account';
import { StoredProfile } from './stored-profile';

/** Knows which server the game uses, and whether this window plays there as the device's owner or as a guest. */
export class Accounts {
  /** Both are null while the game has no server. They are the same unless this window is a guest. */
  own: ServerAccount | null = null;
  active: ServerAccount | null = null;

  /** `setting` is the publisher's server, or empty. The server that served the page comes before it. */
  constructor(
    private readonly platform: Platform,
    private readonly settings: { readonly language: Language },
    setting: string,
    asGuest: boolean,
  ) {
    const { pageServer, guestProfile } = platform.network;
    const address = chosenServer(pageServer, setting);
    if (address === null) return;
    this.own = this.active = new ServerAccount(platform, address, platform.network.profile, settings);
    // A window that has been a guest stays one when it is reloaded.
    if (guestProfile && (asGuest || new StoredProfile(guestProfile, address).record)) this.becomeGuest();
  }

  /** For code that runs only in a game that has a server. */
  get account(): ServerAccount {
    if (!this.active) throw new Error('This game has no server.');
    return this.active;
  }

  get isGuest(): boolean {
    return this.active !== this.own;
  }

  get canBecomeGuest(): boolean {
    return this.platform.network.guestProfile !== null && !this.isGuest;
  }

  becomeGuest(): void {
    const { platform, account } = this;
    const { guestProfile } = platform.network;
    if (guestProfile)
      this.active = new ServerAccount(platform, account.api.address, guestProfile, this.settings);
  }

  /** The guest's token is dropped, so that a reload does not bring the guest back. */
  stopBeingGuest(): void {
    if (this.isGuest) this.account.profile.replace(null);
    this.active = this.own;
    this.own?.profile.reload();
    this.platform.dropLaunchOptions(['guest']);
  }

  /** For scripts. On WeChat it must be the publisher's server, since a login code may go to no other. */
  useServer(text: string): void {
    const { platform } = this;
    const address = checkAddress(text);
    if (address === this.active?.api.address) return;
    if (platform.network.login) throw new Error("On WeChat only the publisher's server can be used.");
    this.own = this.active = new ServerAccount(platform, address, platform.network.profile, this.settings);
  }
}
