const MB = 1024 * 1024;

/** What an operator can change with `--limit NAME=VALUE`. docs/server.md explains each. Rates count in each process. */
export const DEFAULT_LIMITS = {
  roomPlayers: 32,
  processRooms: 200,
  worldMembers: 500,
  /** Under `LARGEST_BACKUP` by enough for a backup's list of chunks, so that a full world can still be downloaded. */
  worldBytes: 60 * MB,
  changeLogBytes: 32 * MB,
  changeLogDays: 7,
  dailySnapshots: 7,
  courseTimes: 100,

  accountBytes: 256 * MB,
  sharedWorlds: 10,
  snapshots: 30,
  backups: 30,
  joinedWorlds: 200,
  accountRooms: 4,
  accountCallsPerMinute: 1200,
  accountTransfersPerHour: 120,
  accountRenamesPerHour: 120,
  accountRunsPerHour: 120,

  addressCallsPerMinute: 12000,
  addressAccountsPerHour: 300,
  addressLoginsPerMinute: 120,
  addressCodesPerHour: 60,
  addressRunsPerHour: 1200,
  addressBytesPerHour: 2048 * MB,
  addressOpenCalls: 256,
  addressSockets: 256,

  socketFramesPerSecond: 240,
  socketBytesPerSecond: MB,
};

export type Limits = Readonly<typeof DEFAULT_LIMITS>;

export const SECOND_MS = 1000;
export const MINUTE_MS = 60 * SECOND_MS;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;
