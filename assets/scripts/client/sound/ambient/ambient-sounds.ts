import { clamp } from '../../../core/numbers';
import type { Speaker } from '../../../ports/speaker';
import type { Biome } from '../../../registry/land/biomes';
import type { Ambience } from '../../../render/weather/ambience';
import { isWaterLike } from '../../../sim/players/body/submersion';
import { areaAround } from '../../../worldgen/area';
import type { World } from '../../../voxel/world';
import type { ClientGame } from '../../client-game';
import type { Mood } from '../music/composer';
import { INSTRUMENTS } from '../music/instruments';
import type { SoundBank } from '../sound-bank';
import { CALLS, type CallName, CHORUSES, type LoopName, LOOPS, type Maker, THUNDER } from './land-sounds';
import { WaterfallFinder } from './waterfall-finder';

/** Seconds between looks at the surroundings. The speaker smooths the steps. */
const LOOK_GAP = 0.5;
/** Seconds between calls: at least this, and at most three times it. */
const CALL_GAP = 4;
const CALL_VOLUME = 0.2;
/** Seconds from one wave to the next, and from one gust to the next. */
const WAVE_TIME = 7;
const GUST_TIME = 11;
/** The wind is strongest from this y up. */
const WINDY_HEIGHT = 200;
/** Blocks a second, and the distance at which thunder is half as loud as it could be. */
const SOUND_SPEED = 340;
const THUNDER_REACH = 700;
/** Blocks within which a temple's bell is heard, and seconds between its strokes. */
const BELL_REACH = 90;
/** Seconds in which the land round a player who has jumped is loaded. */
const ARRIVAL_TIME = 4;
const BELL_GAP = 45;

export type Weather = Readonly<Pick<Ambience, 'precipitation' | 'frozen' | 'wind' | 'sheltered' | 'strike'>>;

/** What the player hears of the land and the weather round them. */
export class AmbientSounds {
  /** For the music. */
  mood: Mood = 'day';
  private readonly waterfalls: WaterfallFinder;
  private readonly loopVolumes = new Map<LoopName, number>();
  /** Sounds that are waiting for their time, or to be made. */
  private due: { time: number; make: Maker; volume: number; speed: number }[] = [];
  private heardStrike: Weather['strike'] = null;
  /** In seconds of play. */
  private time = 0;
  private nextLook = 0;
  private nextCall = CALL_GAP;
  private nextBell = 0;

  constructor(
    private readonly speaker: Speaker,
    private readonly bank: SoundBank,
    private readonly random: () => number,
    private readonly world: World,
    private readonly game: ClientGame,
  ) {
    this.waterfalls = new WaterfallFinder(world);
  }

  /** `seconds` is 0 while the game is paused, which silences it. */
  update(seconds: number, weather: Weather, volume: number): void {
    if (seconds === 0 || volume === 0) return this.silence();
    const { body } = this.game.player.movement;
    const x = Math.floor(body.x);
    const y = Math.floor(body.y + 1.5);
    const z = Math.floor(body.z);
    this.time += seconds;
    this.waterfalls.update(x, y, z);
    if (weather.strike !== this.heardStrike) this.followLightning(weather);
    // After a jump, listening for a temple before the land has come would plan all its places in one frame.
    if (this.world.chunkAt(x >> 4, z >> 4) === null)
      this.nextBell = Math.max(this.nextBell, this.time + ARRIVAL_TIME);
    if (this.time >= this.nextLook) this.look(x, y, z, weather, volume);
  }

  private look(x: number, y: number, z: number, weather: Weather, volume: number): void {
    const { landscape, hour } = this.game;
    const ground = landscape.groundAt(x, z);
    const biome = landscape.biomeAt?.(x, z, ground) ?? 'grassland';
    const isUnderwater = isWaterLike(this.world.getCell(x, y, z));
    const sky = this.world.getLight(x, y, z) >> 4;
    const isCave = sky < 4 && y < ground;
    const outdoors = isCave || isUnderwater ? 0 : clamp(sky / 12, 0.3, 1);
    const rain = weather.precipitation * (1 - weather.frozen);
    const isDay = hour > 5.5 && hour < 18;
    this.nextLook = this.time + LOOK_GAP;
    this.mood = isCave ? 'cave' : rain > 0.3 ? 'rain' : !isDay ? 'night' : hour > 16 ? 'dusk' : 'day';

    const gust = 0.8 + 0.2 * this.swell(GUST_TIME);
    const wind = gust * (0.13 + 0.3 * weather.wind + 0.2 * clamp((y - 80) / (WINDY_HEIGHT - 80), 0, 1));
    const surf =
      outdoors * surfOf(biome, y - landscape.waterAt(x, z, ground)) * (0.6 + 0.4 * this.swell(WAVE_TIME));
    this.setLoop('wind', volume * (isUnderwater ? 0.3 : outdoors * wind));
    this.setLoop('rain', volume * outdoors * rain * (0.4 - 0.32 * weather.sheltered));
    this.setLoop('patter', volume * (outdoors > 0 ? 0.4 * rain * weather.sheltered : 0));
    this.setLoop('rush', volume * Math.max(0.2 * surf, isUnderwater ? 0 : 0.4 * this.waterfalls.loudness));

    if (this.time >= this.nextCall) {
      const isQuiet = outdoors === 0 || weather.precipitation > 0.3;
      this.call(isCave ? ['drip'] : isQuiet ? [] : CHORUSES[biome][isDay ? 0 : 1], outdoors || 1);
    }
    if (this.time >= this.nextBell && outdoors > 0) this.ringBell(x, z);
    this.playDue(isCave ? 0.6 * volume : volume);
  }

  /** From −1 to 1 and back, in a period. */
  private swell(period: number): number {
    return Math.sin((2 * Math.PI * this.time) / period);
  }

  private call(chorus: readonly CallName[], loudness: number): void {
    this.nextCall = this.time + CALL_GAP * (1 + 2 * this.random());
    if (chorus.length === 0) return;
    const make = CALLS[chorus[Math.floor(this.random() * chorus.length)]];
    this.playAfter(
      0,
      make,
      CALL_VOLUME * loudness * (0.6 + 0.4 * this.random()),
      0.92 + 0.16 * this.random(),
    );
  }

  /** A temple can be found by ear. */
  private ringBell(x: number, z: number): void {
    const places = this.game.landscape.places?.placesIn(areaAround(x, z, BELL_REACH)) ?? [];
    const isNear = places.some(({ kind }) => kind === 'temple');
    this.nextBell = this.time + (isNear ? BELL_GAP : CALL_GAP);
    if (isNear) this.playAfter(0, INSTRUMENTS.bell, 0.5, 0.45);
  }

  private followLightning({ strike }: Weather): void {
    this.heardStrike = strike;
    if (!strike) return;
    const nearness = 1 / (1 + strike.distance / THUNDER_REACH);
    this.playAfter(strike.distance / SOUND_SPEED, THUNDER, nearness, 0.3 + 0.3 * nearness);
  }

  private playAfter(seconds: number, make: Maker, volume: number, speed: number): void {
    this.bank.request(make);
    this.due.push({ time: this.time + seconds, make, volume, speed });
  }

  private playDue(loudness: number): void {
    this.due = this.due.filter(({ time, make, volume, speed }) => {
      const samples = this.bank.request(make);
      if (time > this.time) return true;
      if (samples) this.speaker.play(samples, volume * loudness, speed);
      // One that could not be made in time is dropped, or a busy spell would end in a burst of them.
      return !samples && this.time < time + CALL_GAP;
    });
  }

  private setLoop(name: LoopName, volume: number): void {
    if (volume === (this.loopVolumes.get(name) ?? 0)) return;
    const samples = this.bank.request(LOOPS[name]);
    if (!samples) return;
    this.speaker.loop(samples, volume);
    if (volume > 0) this.loopVolumes.set(name, volume);
    else this.loopVolumes.delete(name);
  }

  private silence(): void {
    if (this.loopVolumes.size > 0) this.loopVolumes.forEach((_, name) => this.setLoop(name, 0));
    this.nextLook = this.time;
  }
}

/** `height` is the listener's above the water. */
function surfOf(biome: Biome, height: number): number {
  const strength = biome === 'shore' ? 1 : biome === 'ocean' || biome === 'reef' ? 0.6 : 0;
  return strength * clamp(1 - height / 40, 0, 1);
}
