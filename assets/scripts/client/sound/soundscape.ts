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
import { AmbientSounds, type Weather } from './ambient/ambient-sounds';
import { SOUNDS, type SoundName } from './effects';
import { MusicPlayer } from './music/music-player';
import { SoundBank } from './sound-bank';

/** Blocks walked between footsteps, and seconds between blows while digging. */
const STEP_LENGTH = 1.8;
const BLOW_TIME = 0.28;
/** The most sounds that start in one frame. A wall of machines would otherwise start hundreds. */
const MOST_VOICES = 6;
/** Seconds that a voice may wait to be made, the first time that it is heard. */
const LONGEST_WAIT = 0.7;
/** Semitones of the major scale. */
const SCALE = [0, 2, 4, 5, 7, 9, 11];

/** Decides which sounds are played, and when the phone vibrates. */
export class Soundscape {
  private readonly bank = new SoundBank();
  private readonly random = alea('sounds');
  private readonly ambient: AmbientSounds;
  private readonly music: MusicPlayer;
  /** The latest sound that could not be played, since it is still being made. */
  private late: { name: SoundName; volume: number; speed: number; waited: number } | null = null;
  private voices = 0;
  private walked = 0;
  private nextBlow = 0;
  private musicVolume: number;
  private wasSwimming = false;
  private wasOnGround = true;

  constructor(
    private readonly platform: Platform,
    private readonly world: World,
    private readonly game: ClientGame,
    private readonly settings: Readonly<Settings>,
    private readonly files: PackMedia['sounds'] = new Map(),
  ) {
    const { speaker } = platform;
    this.ambient = new AmbientSounds(speaker, this.bank, this.random, world, game);
    // It is seeded by the date, so that each launch has new tunes.
    this.music = new MusicPlayer(speaker, this.bank, alea(platform.date()));
    this.musicVolume = settings.musicVolume;
    files.forEach((file) =>
      speaker.addFile(file.bytes, () =>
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
    this.music.playFlourish(this.settings.volume);
  }

  clicked(): void {
    this.play('click', 0.5, 1);
  }

  /** Does a slice of making the effects ahead of their first use. False if there is none to do. */
  prepare(): boolean {
    return this.settings.volume > 0 && this.bank.prepareEffects();
  }

  /** Whether a voice is late because it is still being made. */
  get isAwaited(): boolean {
    return this.late !== null;
  }

  /** The same for voices, the sounds of the land and the music, which are made when they are first wanted. */
  prepareRequested(): boolean {
    return this.settings.volume > 0 && this.bank.prepareRequested();
  }

  /** `seconds` is 0 while the game is paused. */
  update(seconds: number, weather: Weather): void {
    const { player, target } = this.game;
    const { movement, interaction } = player;
    this.voices = 0;
    this.playLate(seconds);
    this.ambient.update(seconds, weather, this.settings.volume);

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
  }

  /** `seconds` have really passed, since music goes on behind menus. Without `hasPieces` only flourishes are played. */
  updateMusic(seconds: number, hasPieces: boolean): void {
    const { volume, musicVolume } = this.settings;
    if (musicVolume !== this.musicVolume) this.music.skipRest();
    this.musicVolume = musicVolume;
    this.music.update(seconds, this.ambient.mood, hasPieces ? volume * musicVolume : 0);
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

  /** All but notes are a little faster or slower each time, so that repeats do not sound mechanical. */
  private play(name: SoundName | Noise, volume: number, speed: number): void {
    if (this.settings.volume === 0 || volume <= 0 || ++this.voices > MOST_VOICES) return;
    // A pack's sound has no file in a game with no screen.
    const sound = this.files.get(name)?.bytes ?? (isSynthesised(name) ? this.bank.obtain(name) : null);
    const waver = name === 'note' ? 1 : 0.92 + 0.16 * this.random();
    if (sound) this.platform.speaker.play(sound, volume * this.settings.volume, speed * waver);
    else if (isSynthesised(name) && name !== this.late?.name) this.late = { name, volume, speed, waited: 0 };
  }

  private playLate(seconds: number): void {
    const { late } = this;
    if (late === null) return;
    if (this.bank.obtain(late.name) !== null) this.play(late.name, late.volume, late.speed);
    else if ((late.waited += seconds) < LONGEST_WAIT) return;
    this.late = null;
  }
}

function isSynthesised(name: string): name is SoundName {
  return name in SOUNDS;
}

function soundOf(block: number): BlockSound | Noise {
  return BLOCKS[block].noise ?? BLOCKS[block].sound ?? 'stone';
}
