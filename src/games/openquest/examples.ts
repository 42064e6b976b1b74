import type { OpenQuestBattleInputDto } from './dto/setup.dto.js';

export const ZAMA: OpenQuestBattleInputDto = {
  name: 'Zama, 202 BC',
  armies: [
    {
      key: 'rome',
      name: "Scipio's legions",
      strength: 35_000,
      training: 1,
      specialForces: ['Numidian cavalry'],
      commander: { name: 'Scipio', tactics: 70, influence: 75 },
    },
    {
      key: 'carthage',
      name: "Hannibal's army",
      strength: 40_000,
      specialForces: ['elephants'],
      commander: { name: 'Hannibal', tactics: 80, influence: 70 },
    },
  ],
};

export const ORDER_EXAMPLES = [
  {
    target: 'carthage',
    heroics: ['Turned the elephants'],
    situational: [{ reason: 'Dust', value: -25 }],
  },
  { skill: 'influence', fightOn: false },
];
