/** Two dice a side, so that a test can type every roll. */
export const SKIRMISH = {
  name: 'Skirmish at the mill',
  armies: [
    {
      key: 'millers',
      name: 'Millers',
      strength: 1000,
      objective: 'Keep the wheel turning',
      dice: 'table',
      commander: { intelligence: 1, lore: 1, virtues: { conviction: 1 } },
    },
    {
      key: 'reavers',
      name: 'Reavers',
      strength: 800,
      objective: 'Burn the mill',
      dice: 'table',
      commander: { intelligence: 1, lore: 1 },
    },
  ],
};

export const SIEGE = {
  name: 'The siege of Karth',
  armies: [
    {
      key: 'garrison',
      name: 'Garrison',
      strength: 3000,
      fortifications: true,
      canRetreat: false,
      dice: 'table',
      commander: { name: 'Castellan Orm', tactics: 60, influence: 55, performance: 70 },
    },
    {
      key: 'knights',
      name: 'Knights',
      side: 'League',
      strength: 2000,
      training: 1,
      specialForces: ['cavalry'],
      dice: 'table',
      commander: { name: 'Dame Iselde', tactics: 70, influence: 60 },
    },
    {
      key: 'levy',
      name: 'Levy',
      side: 'League',
      strength: 4000,
      dice: 'table',
      commander: { tactics: 40, influence: 40 },
    },
  ],
};

/** The same armies, with pools worth spending and seeded dice that the service rolls. */
export const DUEL = {
  ...SKIRMISH,
  seed: 'by post',
  armies: SKIRMISH.armies.map((army) => ({
    ...army,
    dice: 'server',
    commander: { intelligence: 5, lore: 4, willpower: 6, virtues: { valor: 3, compassion: 2 } },
  })),
};
