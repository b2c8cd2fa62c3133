import type { Tile } from './canvas';

const PLAIN: Tile = () => 0x808080;
const GATES = ['inverter', 'and_gate', 'or_gate', 'xor_gate', 'delay', 'memory'];
const NAMES =
  `wire wire_coil bridge busbar part_side lever_off lever_on button_off button_on plate daylight_sensor
  battery_side battery_top clock lamp lamp_lit powered_door powered_door_upper powered_door_lower note_block piston_side
  piston_face grip_face piston_socket piston_rod keg_side keg_lit keg_top
  icon_turn icon_help icon_undo icon_redo icon_tools icon_line icon_wall icon_box icon_hollow icon_sphere icon_replace
  icon_pick icon_mirror icon_select icon_copy icon_move icon_flip icon_paste icon_erase icon_raise icon_lower icon_smooth
  icon_flatten icon_terrace icon_paint icon_stamp icon_blueprint icon_import icon_export icon_share icon_photo`.split(
    /\s+/,
  );

export const CIRCUIT_TILES: Readonly<Record<string, Tile>> = Object.fromEntries(
  NAMES.concat(
    GATES.flatMap((gate) => ['north', 'east', 'south', 'west'].map((way) => `${gate}_${way}`)),
  ).map((name) => [name, PLAIN]),
);
