/** The byte that says what kind of value follows. */
export const TAG = {
  end: 0,
  byte: 1,
  short: 2,
  int: 3,
  long: 4,
  float: 5,
  double: 6,
  bytes: 7,
  text: 8,
  list: 9,
  compound: 10,
  ints: 11,
  longs: 12,
} as const;
