import { bundleScenarios, platformScenarios, sharingScenarios, webPageScenarios } from '.';

/** The scenarios that depend most on the browser's own storage, downloads and page, and least on the game. */
export const WEB_PLATFORM_SCENARIOS = [
  bundleScenarios,
  platformScenarios,
  sharingScenarios,
  webPageScenarios,
];
