import type { ExaltedBattle } from 'warcouncil/client';
import type { OrderProps } from '../game.js';

export type ExaltedProps = OrderProps<ExaltedBattle>;
