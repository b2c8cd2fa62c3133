/** The settings of the sky. */
export const WEATHER_STRINGS = {
  skyTab: { en: 'Sky', zh: '天气' },
  changingWeather: { en: 'Changing weather, wind and fireflies', zh: '天气变化、风和萤火虫' },
  timeOfDay: { en: 'Time', zh: '时辰' },
  clear: { en: 'Clear', zh: '晴' },
  mist: { en: 'Mist', zh: '雾' },
  rain: { en: 'Rain', zh: '雨' },
  snow: { en: 'Snow', zh: '雪' },
  storm: { en: 'Storm', zh: '雷雨' },
} as const;
