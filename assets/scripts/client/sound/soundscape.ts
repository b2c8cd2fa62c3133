import alea from 'alea';
import type { Platform } from '../../ports/platform';
import { BLOCKS } from '../../registry/blocks/block-table';
import { IS_SOLID } from '../../registry/blocks/block-traits';
import type { BlockSound, Noise } from '../../registry/definitions/common';
import { badArtFile } from '../../registry/definitions/pack-art';
import type { Settings } from '../../ui/settings';
import { distanceBetween, type Place } from '../../voxel/coordinates';
import type { World } from '../../voxel/world';
import type { ClientGame } from '../client-game';
import type { PackMedia } from '../pack-media';
import { SoundBank } from './sound-bank';
import { SOUNDS, type SoundName } from './synthesis';

/** Blocks walked between footsteps, and seconds between blows while digging. */
const STEP_LENGTH = 1.8;
const BLOW_TIME = 0.28;
/** Seconds between calls of birds, crickets or drips: at least this, and at most three times it. */
const CALL_GAP = 5;
const WIND_VOLUME = 0.16;
/** The most sounds that start in one frame. A wall of machines would otherwise start hundreds. */
const MOST_VOICES = 6;
/** Semitones of the major scale. */
const SCALE = [0, 2, 4, 5, 7, 9, 11];

/** Decides which sounds are played, and when the phone vibrates. */
export class Soundscape {
  private readonly bank = new SoundBank();
  private readonly random = alea('sounds');
  private voices = 0;
  private walked = 0;
  private nextBlow = 0;
  private nextCall = CALL_GAP;
  private windVolume = 0;
  private wasSwimming = false;
  private wasOnGround = true;

  constructor(
    private readonly platform: Platform,
    private readonly world: World,
    private readonly game: ClientGame,
    private readonly settings: Readonly<Settings>,
    private readonly files: PackMedia['sounds'] = new Map(),
  ) {
    files.forEach((file) =>
      platform.speaker.addFile(file.bytes, () =>
        platform.warn(badArtFile(file, 'is not a sound that this device can play').message),
      ),
    );
  }

  broke(at: Place, block: number): void {
    this.play(soundOf(block), this.loudness(at, 18), 0.8);
  }

  /** Another player has placed a block. */
  built(at: Place, block: number): void {
    this.play(soundOf(block), this.loudness(at, 18) * 0.8, 0.95);
  }

  placed(block: number): void {
    this.play(soundOf(block), 0.9, 0.95);
    this.vibrate();
  }

  heard(noise: Noise, volume: number): void {
    this.play(noise, volume * 0.7, 1);
    if (noise === 'hurt') this.vibrate();
  }

  heardAt(noise: Noise, at: Place): void {
    this.play(noise, this.loudness(at, 18) * 0.6, 1);
  }

  played(pitch: number, at: Place): void {
    const semitones = SCALE[(pitch - 1) % 7] + 12 * (Math.floor((pitch - 1) / 7) - 1);
    this.play('note', this.loudness(at, 48) * 0.7, Math.pow(2, semitones / 12));
  }

  exploded(at: Place): void {
    this.play('blast', this.loudness(at, 80), 1);
    if (this.loudness(at, 18) > 0) this.vibrate();
  }

  vibrate(): void {
    if (this.settings.vibration) this.platform.vibrate();
  }

  discovered(): void {
    this.play('chime', 0.7, 0.75);
  }

  clicked(): void {
    this.play('click', 0.5, 1);
  }

  /** `seconds` is 0 while the game is paused. Sounds are made ahead only if there is time to spare. */
  update(seconds: number, hasSpareTime: boolean): void {
    const { player, target, hour } = this.game;
    const { movement, interaction } = player;
    const { body } = movement;
    this.voices = 0;
    if (hasSpareTime && this.settings.volume > 0) this.bank.prepare();
    const sky = this.world.getLight(Math.floor(body.x), Math.floor(body.y + 1), Math.floor(body.z)) >> 4;
    this.blowWind(seconds > 0 && sky > 8 ? WIND_VOLUME * this.settings.volume : 0);

    if (movement.onGround || movement.swimming) this.walked += Math.hypot(movement.vx, movement.vz) * seconds;
    const landed = movement.onGround && !this.wasOnGround;
    if (movement.swimming && !this.wasSwimming) this.play('water', 0.8, 0.8);
    else if (this.walked > STEP_LENGTH || landed) this.step();
    this.wasSwimming = movement.swimming;
    this.wasOnGround = movement.onGround;

    this.nextBlow -= seconds;
    if (target && interaction.progress > 0 && this.nextBlow <= 0 && seconds > 0) {
      this.play(soundOf(target.block), 0.5, 1.15);
      this.nextBlow = BLOW_TIME;
    }
    this.nextCall -= seconds;
    if (this.nextCall <= 0) {
      this.play(sky < 4 ? 'drip' : hour > 5.5 && hour < 18 ? 'bird' : 'cricket', 0.2, 1);
      this.nextCall = CALL_GAP * (1 + 2 * this.random());
    }
  }

  /** Full within a third of `range` blocks, and nothing beyond it. */
  private loudness(at: Place, range: number): number {
    const { body } = this.game.player.movement;
    return Math.min(1, 1.5 * (1 - distanceBetween(at, body) / range));
  }

  private step(): void {
    const { body, swimming } = this.game.player.movement;
    const underfoot = this.world.getBlock(Math.floor(body.x), Math.floor(body.y - 0.1), Math.floor(body.z));
    this.walked = 0;
    if (swimming) this.play('water', 0.3, 1.1);
    else if (IS_SOLID[underfoot]) this.play(soundOf(underfoot), 0.32, 1);
  }

  private blowWind(volume: number): void {
    const wind = this.bank.ready('wind');
    if (wind && volume !== this.windVolume) this.platform.speaker.loop(wind, (this.windVolume = volume));
  }

  /** All but notes are a little faster or slower each time, so that repeats do not sound mechanical. */
  private play(name: SoundName | Noise, volume: number, speed: number): void {
    if (this.settings.volume === 0 || volume <= 0 || ++this.voices > MOST_VOICES) return;
    // A pack's sound has no file in a game with no screen.
    const sound = this.files.get(name)?.bytes ?? (isSynthesised(name) ? this.bank.obtain(name) : null);
    if (!sound) return;
    const waver = name === 'note' ? 1 : 0.92 + 0.16 * this.random();
    this.platform.speaker.play(sound, volume * this.settings.volume, speed * waver);
  }
}

function isSynthesised(name: string): name is SoundName {
  return name in SOUNDS;
}

function soundOf(block: number): BlockSound | Noise {
  return BLOCKS[block].noise ?? BLOCKS[block].sound ?? 'stone';
}
