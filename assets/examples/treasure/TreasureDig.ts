import alea from 'alea';
import {
  _decorator,
  AudioClip,
  AudioSource,
  Component,
  Game,
  game,
  instantiate,
  type Node,
  Prefab,
  randomRange,
  Vec3,
} from 'cc';
import type { Occupant } from '../../scripts/components/world/TriggerBox';
import { VoxelBody } from '../../scripts/components/world/VoxelBody';
import { VoxelWorld } from '../../scripts/components/world/VoxelWorld';
import type { PendingAction, VoxelWorldEvents } from '../../scripts/components/world/world-events';
import { bestScore, recordScore, RewardedVideo, track } from './publisher';
import { POINTS, Tower } from './tower';
import { TreasureCamera } from './TreasureCamera';
import { TreasureDigger } from './TreasureDigger';
import { TreasureHud, type Choice } from './TreasureHud';
import { say } from './words';

const { ccclass, property } = _decorator;

type Ending = 'won' | 'late' | 'burnt';

const FULL_HEALTH = 20;
const WIN = { points: 200, pointsPerSecond: 20, coins: 24 };

/** The rules of the treasure dig: reach the chest at the foot of the tower in time, with all the ore you can. */
@ccclass('TreasureDig')
export class TreasureDig extends Component {
  @property({ tooltip: 'Seconds on the clock at the start' }) seconds = 45;
  @property({ tooltip: 'Seconds that an hourglass adds' }) hourglassSeconds = 8;
  @property({ tooltip: 'Seconds that a revival adds' }) revivalSeconds = 15;
  @property({ tooltip: 'Any text gives the same tower each time; with none, each is new' }) seed = '';
  @property({ tooltip: 'Your rewarded video, from WeChat’s console; with none, no revival is offered' })
  adUnitId = '';

  @property(TreasureHud) hud!: TreasureHud;
  @property(TreasureDigger) digger!: TreasureDigger;
  @property(TreasureCamera) camera!: TreasureCamera;
  @property(AudioClip) chime!: AudioClip;
  @property(Prefab) hourglass!: Prefab;
  @property(Prefab) chest!: Prefab;
  @property(Prefab) coin!: Prefab;

  private _world!: VoxelWorld;
  private _tower!: Tower;
  private _video!: RewardedVideo;
  private _isDigging = false;
  private _isBurnt = false;
  private _mayRevive = false;
  private _score = 0;
  /** In the world's `playTime`, which stands still in a pause. */
  private _deadline = 0;

  protected override onLoad(): void {
    const world = (this._world = VoxelWorld.current);
    this._video = new RewardedVideo(this.adUnitId);
    world.on('ready', () => void this.prepareRound(), this);
    world.on('beforeAction', this.onBeforeAction, this);
    world.on('blockBroken', this.onBlockBroken, this);
    game.on(Game.EVENT_HIDE, this.onHide, this);
  }

  protected override onDestroy(): void {
    game.off(Game.EVENT_HIDE, this.onHide, this);
    this._video.dispose();
  }

  protected override update(seconds: number): void {
    for (const { children } of this.node.children)
      if (children[0].name === 'Spinner') children[0].angle += 90 * seconds;
    if (!this._isDigging) return;
    this.showStatus();
    if (this._isBurnt) this.end('burnt');
    else if (this.secondsLeft === 0) this.end('late');
  }

  /** Whole seconds. The millisecond keeps a rounding error from adding one. */
  private get secondsLeft(): number {
    return Math.max(0, Math.ceil(this._deadline - this._world.playTime - 0.001));
  }

  /** Each round has a world of its own, so nothing is left over from the last. */
  private leaveRound(): void {
    this.hud.hideAll();
    this.node.destroyAllChildren();
    this._world.newWorld(this.seed === '' ? {} : { seed: this.seed });
  }

  private async prepareRound(): Promise<void> {
    const world = this._world;
    const tower = (this._tower = new Tower(world, world.playerPosition));
    world.pause(true);
    await tower.build(this.seed === '' ? Math.random : alea(this.seed));
    for (const niche of tower.niches)
      this.addPickup(this.hourglass, niche, (node) => this.takeHourglass(node));
    this.addPickup(this.chest, tower.vault, (node) => this.openChest(node));
    world.teleport(tower.start);
    world.controls.lookAt(tower.start.clone().add3f(0, 1.6, 9));
    world.setTime(10);
    world.give('jade_pick');
    this.camera.tower = tower.start;
    this.camera.cut();
    this._score = 0;
    this._isBurnt = false;
    this._deadline = world.playTime + this.seconds;
    this._mayRevive = this._video.isOffered;
    this.showStatus();
    const start = (): void => {
      track('round_start');
      this.setDigging(true);
    };
    this.hud.showDialog('title', say('rules'), [{ word: 'start', act: start }]);
  }

  private setDigging(isDigging: boolean): void {
    this._isDigging = this.digger.node.active = isDigging;
    this.camera.isAside = !isDigging;
    this._world.pause(!isDigging);
    if (isDigging) this.hud.hideDialog();
  }

  private onBeforeAction(pending: PendingAction): void {
    if (pending.action === 'dig' && POINTS[pending.name] !== undefined) return;
    pending.veto();
    // The world cannot be changed in the middle of its step, so `update` ends the round.
    if (pending.action === 'die') this._isBurnt = true;
  }

  private onBlockBroken({ x, y, z, name }: VoxelWorldEvents['blockBroken']): void {
    const points = POINTS[name] ?? 0;
    this._score += points;
    if (points > 0) this.reward(`+${points}`, new Vec3(x + 0.5, y + 0.5, z + 1));
  }

  private onHide(): void {
    if (!this._isDigging) return;
    this.setDigging(false);
    this.hud.showDialog('paused', say('rules'), [{ word: 'resume', act: () => this.setDigging(true) }]);
  }

  private add(prefab: Prefab, at: Vec3): Node {
    const node = instantiate(prefab);
    node.parent = this.node;
    node.setWorldPosition(this._world.toScene(at));
    return node;
  }

  /** The prefab has a `TriggerBox`. */
  private addPickup(prefab: Prefab, at: Vec3, take: (node: Node) => void): void {
    const node = this.add(prefab, at);
    node.on('entered', ({ kind }: Occupant) => kind === 'player' && this._isDigging && take(node));
  }

  private takeHourglass(node: Node): void {
    this._deadline += this.hourglassSeconds;
    this.reward(`+${this.hourglassSeconds} s`, this._world.toWorld(node.worldPosition).add3f(0, 1, 0));
    node.destroy();
  }

  private openChest(node: Node): void {
    node.getChildByName('Lid')?.setRotationFromEuler(-100, 0, 0);
    for (let i = 0; i < WIN.coins; i++) {
      const coin = this.add(this.coin, this._tower.vault.clone().add3f(0, 0.8, 0));
      coin.getComponent(VoxelBody)?.velocity.set(randomRange(-5, 5), randomRange(7, 13), randomRange(1, 5));
    }
    const bonus = WIN.points + this.secondsLeft * WIN.pointsPerSecond;
    this._score += bonus;
    this.reward(`+${bonus}`, this._tower.vault.clone().add3f(0, 2, 0));
    this.showStatus();
    this.end('won');
    // Time runs on, so that the coins can fly.
    this._world.pause(false);
  }

  private reward(text: string, at: Vec3): void {
    this.hud.showPopup(text, at);
    this.getComponent(AudioSource)?.playOneShot(this.chime, this._world.menus.settings.volume);
  }

  private end(ending: Ending): void {
    this.setDigging(false);
    recordScore(this._score);
    track('round_end', { ending, score: this._score });
    this.showEnding(ending, `${say('score')} ${this._score}\n${say('best')} ${bestScore()}`);
  }

  private showEnding(ending: Ending, body: string): void {
    const choices: Choice[] = [{ word: 'again', act: () => this.leaveRound() }];
    if (ending !== 'won' && this._mayRevive)
      choices.push({ word: 'revive', act: () => void this.revive(ending) });
    this.hud.showDialog(ending, body, choices);
  }

  private async revive(ending: Ending): Promise<void> {
    // With no buttons, a second tap cannot ask for a second video.
    this.hud.showDialog(ending, say('waiting'), []);
    const outcome = await this._video.show();
    track('video', { outcome });
    if (!this.isValid) return;
    if (outcome !== 'watched') return this.showEnding(ending, say(outcome));
    this._mayRevive = this._isBurnt = false;
    this._deadline += this.revivalSeconds;
    this._tower.drainDownTo(this._world.playerPosition.y);
    this._world.script.setHealth(FULL_HEALTH);
    this.showStatus();
    // The player's thumbs are not on the buttons yet, so the clock waits for them.
    this.hud.showDialog('revived', `+${this.revivalSeconds} s`, [
      { word: 'resume', act: () => this.setDigging(true) },
    ]);
  }

  private showStatus(): void {
    const health = this._isBurnt ? 0 : this._world.script.player().health;
    this.hud.showStatus(this._score, this.secondsLeft, health);
  }
}
