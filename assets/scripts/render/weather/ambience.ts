import { smoothstep } from '../../core/numbers';
import { standardBlock } from '../../registry/blocks/standard-blocks';
import { CONDITION_NAMES, type Conditions, STILL_AIR, type Strike, type Weather } from '../../sim/weather';
import { columnTop } from '../../voxel/column-top';
import type { World } from '../../voxel/world';
import type { Landscape } from '../../worldgen/landscape';
import type { Camera } from '../camera';
import { STOPS_RAIN } from './roof-map';

/** Seconds in which a jump in the weather, as when it is chosen, is two thirds made up. And the same for shelter. */
const WEATHER_EASE = 2.5;
const SHELTER_EASE = 0.4;
/** The y above which rain is snow, and that in a snowy spell. */
const SNOW_LINE = { usual: 178, cold: -20 };
/** The hours at which fireflies begin to come out, are all out, begin to go, and have gone. */
const FIREFLY_HOURS = [17.9, 18.7, 22.5, 24];
/** Seconds in which a flash rises, and after which it has faded. */
const FLASH = { rise: 0.07, end: 0.75 };
const SNOW = standardBlock('snow');

/** The weather as it is round the camera, for whatever draws it or makes its sounds. Amounts run from 0 to 1. */
export class Ambience implements Conditions {
  overcast = 0;
  rain = 0;
  snow = 0;
  mist = 0;
  wind = 0;
  storm = 0;
  /** How heavily anything falls, and the share of it that is snow at the camera. */
  precipitation = 0;
  frozen = 0;
  /** The y above which snow lies while it falls. */
  snowLine = SNOW_LINE.usual;
  /** How far the camera is under a roof or a tree, and how far it is from any sky light. */
  sheltered = 0;
  underground = 0;
  fireflies = 0;
  /** The latest lightning, which is replaced in the frame that the next strikes, and its brightness now. */
  strike: Strike | null = null;
  flash = 0;
  private readonly wanted: Conditions = { ...STILL_AIR };
  private coldGround = 0;
  private isGroundCold = false;
  private groundKey = NaN;

  constructor(private readonly world: World) {}

  /** With no `seconds`, as behind a menu, it takes on the present weather at once. */
  update(seconds: number, weather: Weather, hour: number, camera: Camera, landscape: Landscape): void {
    const { wanted } = this;
    const share = easing(seconds, WEATHER_EASE);
    weather.read(wanted);
    for (let i = 0; i < CONDITION_NAMES.length; i++) {
      const name = CONDITION_NAMES[i];
      if (this[name] !== wanted[name]) this[name] = approach(this[name], wanted[name], share);
    }
    this.findShelter(camera, easing(seconds, SHELTER_EASE));
    this.findPrecipitation(camera, landscape, share);
    const [from, out, going, gone] = FIREFLY_HOURS;
    const isDusk = weather.isOn && hour > from;
    this.fireflies = isDusk
      ? smoothstep(from, out, hour) * smoothstep(gone, going, hour) * smoothstep(0.3, 0, this.precipitation)
      : 0;
    this.followLightning(weather);
  }

  private findShelter(camera: Camera, share: number): void {
    const x = Math.floor(camera.worldX);
    const y = Math.floor(camera.y);
    const z = Math.floor(camera.worldZ);
    const chunk = this.world.chunkAt(x >> 4, z >> 4);
    const isRoofed = chunk !== null && columnTop(chunk, x, z, STOPS_RAIN) > y;
    const dark = isRoofed ? smoothstep(8, 1, this.world.getLight(x, y, z) >> 4) : 0;
    this.sheltered = approach(this.sheltered, isRoofed ? 1 : 0, share);
    this.underground = approach(this.underground, dark, share);
  }

  private findPrecipitation(camera: Camera, landscape: Landscape, share: number): void {
    const amount = this.rain + this.snow;
    // The sky clouds over before the first drops fall.
    this.precipitation = amount * smoothstep(0.3, 0.8, this.overcast);
    if (amount === 0) return;
    const x = Math.floor(camera.worldX) & ~7;
    const z = Math.floor(camera.worldZ) & ~7;
    const key = x * 0x1000000 + z;
    if (key !== this.groundKey)
      this.isGroundCold = landscape.surfaceAt(x, z, landscape.groundAt(x, z)) === SNOW;
    this.groundKey = key;
    this.coldGround = approach(this.coldGround, this.isGroundCold ? 1 : 0, share);
    this.snowLine = SNOW_LINE.usual + ((SNOW_LINE.cold - SNOW_LINE.usual) * this.snow) / amount;
    this.frozen = Math.max(this.coldGround, smoothstep(-10, 6, camera.y - this.snowLine));
  }

  private followLightning(weather: Weather): void {
    const strike = this.storm > 0.5 ? weather.strike() : null;
    if (strike !== null && strike.id !== this.strike?.id) this.strike = strike;
    const age = this.strike === null ? -1 : weather.seconds - this.strike.time;
    this.flash = age < 0 ? 0 : smoothstep(age < FLASH.rise ? 0 : FLASH.end, FLASH.rise, age) * this.storm;
  }
}

/** The share of a gap that is made up in a frame. */
export function easing(seconds: number, ease: number): number {
  return seconds === 0 ? 1 : Math.min(1, seconds / ease);
}

/** It arrives in the end, so that an effect which has faded out is skipped. */
export function approach(value: number, goal: number, share: number): number {
  return Math.abs(goal - value) < 0.002 ? goal : value + (goal - value) * share;
}
