import type { LayoutName } from '../../../../scripts/registry/definitions/pack-places';
import type { Layout } from './layout';
import { LOOKOUT, SCATTER } from './lone-buildings';
import { SUMMIT } from './summit';
import { TOMB } from './tomb';
import { VILLAGE } from './village';
import { WRECK } from './wreck';

export const LAYOUTS: Readonly<Record<LayoutName, Layout>> = {
  village: VILLAGE,
  summit: SUMMIT,
  lookout: LOOKOUT,
  scatter: SCATTER,
  wreck: WRECK,
  tomb: TOMB,
};
