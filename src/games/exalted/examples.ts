import type { ExaltedBattleInputDto } from './dto/setup.dto.js';

export const PASS_OF_SIGHS: ExaltedBattleInputDto = {
  name: 'The Pass of Sighs',
  armies: [
    {
      key: 'legion',
      name: 'The Vermilion Legion',
      strength: 5000,
      objective: 'Hold the pass',
      heroes: [{ key: 'jade', name: 'Harmonious Jade' }],
      commander: {
        intelligence: 4,
        lore: 3,
        willpower: 7,
        virtues: { valor: 4, conviction: 3, compassion: 2, temperance: 2 },
      },
    },
    {
      key: 'horde',
      name: 'The Icewalker Horde',
      strength: 4200,
      objective: 'Break through to the valley',
      commander: { intelligence: 3, lore: 3 },
    },
  ],
};

export const ORDER_EXAMPLES = [
  { channel: 'valor', bonusDice: 2 },
  { successes: 2 },
  { black: 1, subtract: 1 },
  { faces: [10, 3, 6] },
  { designate: 'Burn the bridge' },
];
