/** The kinds of weather. Saves hold these names. */
export const WEATHERS = ['clear', 'mist', 'rain', 'snow', 'storm'] as const;
export type WeatherKind = (typeof WEATHERS)[number];

/** What a builder can ask for: one kind until further notice, or `auto` for the world's own weather. */
export const WEATHER_CHOICES = ['auto', ...WEATHERS] as const;
export type WeatherChoice = (typeof WEATHER_CHOICES)[number];
