import { expect, test } from '@jest/globals';
import { newDatabase } from '../support/database.js';
import {
  heading,
  link,
  linkFor,
  orderForm,
  playOut,
  press,
  region,
  seal,
  sees,
  setUp,
  verdict,
} from './support/moves.js';
import { useOwnService } from './support/own-service.js';

// On PostgreSQL where TEST_POSTGRES_URL names a server, as it does in CI.
const table = useOwnService({}, newDatabase);

const GAMES = [
  ['Exalted', 'phone', 'The Pass of Sighs', ['Vermilion Legion', 'Icewalker Horde']],
  ['OpenQuest', 'desktop', 'Zama, 202 BC', ['Roman legions', 'Army of Carthage']],
];

test.each(GAMES)(
  'two players and a spectator finish an %s battle on a %s, through a reload and a restart',
  async (game, size, example, armies) => {
    const gm = await table.visit(table.service.url, size);
    await setUp(gm, game, example);
    const pages = [];
    for (const seat of [...armies, 'Spectator']) {
      pages.push(await table.visit(await linkFor(gm, seat), size));
    }
    const [first, second, spectator] = pages;
    await gm.close();

    await heading(first, /^Your move/).waitFor();
    expect(first.url()).not.toContain('join');
    await seal(first);
    await first.reload();
    await heading(first, 'Your order is sealed').waitFor();
    await heading(spectator, `Waiting for ${armies[1]} to`).waitFor();
    expect(await region(spectator, 'Orders').count()).toBe(0);

    await press(first, 'Change the order');
    await seal(first);

    await table.service.stop();
    await Promise.all(pages.map((page) => sees(page, 'The connection is lost')));
    await table.start(table.service.port);
    for (const page of pages) {
      await page.getByText('The connection is lost').waitFor({ state: 'hidden' });
    }

    await orderForm(second).waitFor();
    await Promise.all([playOut(first), playOut(second)]);
    const verdicts = await Promise.all(pages.map((page) => verdict(page).textContent()));
    expect(new Set(verdicts).size).toBe(1);

    // One has reloaded and one has not, so a gap or a repeat in either's log would show.
    const chronicles = [];
    for (const page of [first, spectator]) {
      await link(page, 'Chronicle').click();
      await sees(region(page, 'Chronicle'), /^(Victory for|A draw)/);
      chronicles.push(await region(page, 'Chronicle').innerText());
    }
    expect(chronicles[0]).toBe(chronicles[1]);
    expect(chronicles[0].match(/The battle begins/g)).toHaveLength(1);
  },
);
