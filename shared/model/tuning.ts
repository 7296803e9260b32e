import type { Text } from '../text';
import type { Tweak } from './intent';

export interface TweakState {
  id: Tweak;
  title: Text;
  description: Text;
  /** As the machine has it now, whoever set it. */
  isOn: boolean;
  /** Whether we hold a change that can be taken back. */
  isOurs: boolean;
  /** Why it cannot be read or set here. */
  obstacle: Text | null;
}

export interface Tuning {
  tweaks: TweakState[];
  byHand: Text[];
}
