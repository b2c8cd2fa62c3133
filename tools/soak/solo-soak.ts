import { setImmediate } from 'node:timers/promises';
import type { SessionOptions } from '../../assets/scripts/client/options';
import type { Mode } from '../../assets/scripts/registry/definitions/common';
import type { Simulation } from '../../assets/scripts/sim/simulation';
import type { Draft } from '../../assets/scripts/ui/screens/context';
import { Phone } from './device/phone';
import { Participant } from './participant';
import { Soak, type SoakOptions } from './soak';

/** One player with no server. The same seed replays it exactly. */
export class SoloSoak extends Soak {
  readonly phone = new Phone(this.random);
  private watched: Simulation | null = null;
  private worldsMade = 0;

  constructor(options: SoakOptions) {
    super(options, false);
  }

  protected get simulation(): Simulation | null {
    const { game } = this.participants[0].session;
    return game.isOpen ? game.simulation : null;
  }

  protected begin(): Promise<void> {
    return this.launch({ world: this.draft('survival', this.options.preset) });
  }

  protected async advance(ms: number): Promise<number> {
    const [player] = this.participants;
    const played = player.playFrame(ms, this.rulesFor(player));
    await this.endFrame();
    return played;
  }

  protected async idle(): Promise<void> {
    this.participants[0].standStill();
    await this.endFrame();
  }

  protected save(): Promise<void> {
    return this.participants[0].session.save();
  }

  protected disturb(): void {
    const [player] = this.participants;
    if (this.isDue('hide', 1.6)) {
      player.setHidden(true);
      this.phone.pass(this.random.between(0, 60000));
      player.setHidden(false);
    }
    // The menus make worlds too, but too seldom to be sure of both modes.
    if (!this.staysInWorld && this.isDue('new world', 0.45)) {
      const preset = this.random.pick(['flat', 'normal', this.options.preset, this.options.preset] as const);
      this.create(this.draft(this.worldsMade++ % 2 === 0 ? 'creative' : 'survival', preset));
    }
  }

  /** A game that is swiped away saves first. One that is killed loses the writes that were on their way. */
  protected async restart(): Promise<void> {
    const [player] = this.participants;
    const isKilled = this.tally.has('event relaunch') && this.random.chance(0.5);
    this.tally.count(isKilled ? 'event kill' : 'event relaunch');
    if (!isKilled) {
      player.setHidden(true);
      this.phone.store.drain();
    }
    player.session.close();
    this.phone.store.dropRequests();
    if (isKilled) this.ledger.forget();
    this.closed.add(player.session);
    await this.launch({});
  }

  protected override async settleDown(): Promise<void> {
    await this.idleUntil(() => !this.participants[0].isLoading);
    this.create(this.draft('survival', this.options.preset));
    await this.idleUntil(() => !this.participants[0].isLoading);
  }

  private draft(mode: Mode, preset: Draft['preset']): Draft {
    return { name: 'Soak', seed: String(this.random.whole(0, 1e6)), mode, preset };
  }

  private create(draft: Draft): void {
    const [player] = this.participants;
    player.letGo();
    player.session.ui.screens.open('worlds');
    player.session.worlds.create(draft);
  }

  private async launch(options: Partial<SessionOptions>): Promise<void> {
    this.participants[0] = new Participant(this, this.phone, { ...options, record: this.record });
    await this.idleUntil(() => !this.participants[0].isLoading);
  }

  private async endFrame(): Promise<void> {
    // Promises settle between frames, as they do under a host.
    await setImmediate();
    const { simulation } = this;
    if (!simulation || simulation === this.watched) return;
    if (this.watched) this.closed.add(this.watched);
    this.watched = simulation;
    this.ledger.watch(this.participants[0].session.worlds.currentId ?? '', simulation);
  }
}
