import { TILES } from '../../baked/tiles';
import { HOTBAR_SLOTS, INVENTORY_SLOTS } from '../../play/inventory';
import type { Rect } from '../../ports/platform';
import { BLOCK_TABLE } from '../../world/block-table';
import { GROUPS } from '../../world/block-types';
import { AIR, BLOCK_NAMES } from '../../world/blocks';
import { inset, TARGET } from '../layout';
import { LEFT, RIGHT, SMALL, type Painter } from '../painter';
import { button, COLORS, iconButton, paintPanel, paintStack, type Control, type Screen } from '../widgets';
import type { ScreenContext } from './context';

const PADDING = 8;

/** Creative mode offers every block that can also be taken away again. */
const PALETTE = BLOCK_TABLE.map((_, block) => block).filter(
  (block) => BLOCK_TABLE[block].hardness < Infinity,
);

/** The rest of the inventory, or in creative mode every block, with the hotbar under it. */
export function bagScreen(context: ScreenContext): Screen {
  const { layout, simulation } = context;
  const { inventory } = simulation;
  const creative = simulation.mode === 'creative';
  const palette = PALETTE.filter((block) => (BLOCK_TABLE[block].group ?? 'building') === context.menu.group);
  const cells = creative ? palette.length : INVENTORY_SLOTS - HOTBAR_SLOTS;
  const side = Math.min(TARGET, Math.floor((layout.safe.w - 3 * PADDING) / HOTBAR_SLOTS));
  const columns = creative && side === TARGET ? HOTBAR_SLOTS + 1 : HOTBAR_SLOTS;
  const gridHeight = 3 * side;
  const panel = layout.centre(columns * side + 2 * PADDING, TARGET + gridHeight + side + 3 * PADDING);
  const inner = inset(panel, PADDING);

  const cell = (
    id: string,
    rect: Rect,
    item: number,
    count: number,
    lit: boolean,
    tap: () => void,
  ): Control => ({
    id,
    text: item === AIR ? '' : context.nameOf(item),
    rect,
    tap,
    paint(painter, pressed): void {
      painter.box(
        inset(rect, 1),
        pressed ? COLORS.gold : COLORS.pressed,
        lit ? COLORS.red : COLORS.button,
        lit ? 3 : 2,
      );
      paintStack(painter, rect, item, count);
    },
  });
  const slotCell = (slot: number, rect: Rect, tap: () => void): Control =>
    cell(
      `slot.${slot}`,
      rect,
      inventory.items[slot],
      inventory.counts[slot],
      slot === inventory.selected,
      tap,
    );

  const closeRect = { x: inner.x + inner.w - TARGET, y: inner.y - 2, w: TARGET, h: TARGET };
  const controls = [
    iconButton('close', context.say('close'), closeRect, TILES.icon_close, () => context.open('play')),
  ];
  (creative ? GROUPS : []).forEach((group, i) => {
    const w = Math.floor((inner.w - TARGET) / GROUPS.length);
    const rect = { ...closeRect, x: inner.x + i * w, w };
    const open = (): void => context.open('bag', { group });
    controls.push(button(`group.${group}`, context.say(group), rect, group === context.menu.group, open));
  });
  for (let i = 0; i < cells; i++) {
    const rect = {
      x: inner.x + (i % columns) * side,
      y: inner.y + TARGET + Math.floor(i / columns) * side,
      w: side,
      h: side,
    };
    const block = palette[i];
    controls.push(
      creative
        ? cell(`block.${BLOCK_NAMES[block]}`, rect, block, 1, false, () =>
            inventory.put(inventory.selected, block, 1),
          )
        : slotCell(HOTBAR_SLOTS + i, rect, () => inventory.swap(HOTBAR_SLOTS + i, inventory.selected)),
    );
  }
  const barX = inner.x + ((columns - HOTBAR_SLOTS) * side) / 2;
  for (let slot = 0; slot < HOTBAR_SLOTS; slot++) {
    const rect = { x: barX + slot * side, y: inner.y + inner.h - side, w: side, h: side };
    controls.push(slotCell(slot, rect, () => inventory.select(slot)));
  }

  const paint = (painter: Painter): void => {
    const title = context.say('bag');
    const middle = closeRect.y + TARGET / 2;
    paintPanel(painter, panel, layout.width, layout.height);
    painter.fill(inner.x + 2, inner.y + TARGET + gridHeight + 3, inner.w - 4, 2, COLORS.faintInk);
    if (creative) return;
    painter.text(
      inventory.held === AIR ? title : `${title}: ${context.nameOf(inventory.held)}`,
      inner.x + 4,
      middle,
      LEFT,
      COLORS.ink,
    );
    painter.text(context.say('bagHelp'), closeRect.x - 6, middle, RIGHT, COLORS.faintInk, SMALL);
  };
  return { name: 'bag', controls, paint };
}
