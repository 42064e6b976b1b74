import { expect, test } from '@jest/globals';
import { exaltedBattle, openQuestBattle } from '../support/battles.js';
import { metric } from '../support/metrics.js';
import { useService } from '../support/service.js';
import { closeStreams, TRANSPORTS } from '../support/streams.js';
import { until } from '../support/until.js';

const service = useService();

const requests = (labels) =>
  metric(service, `warcouncil_http_request_duration_seconds_count{${labels}}`);

test('battles and events are counted as they are stored', async () => {
  await openQuestBattle(service);
  const table = await exaltedBattle(service);
  const { version } = await table.playUntil(({ round }) => round > 1);
  await table.order('9/tactics/a').expect(409);

  expect(await metric(service, 'warcouncil_battles_created_total{ruleset="exalted"}')).toBe(1);
  expect(await metric(service, 'warcouncil_battles_created_total{ruleset="openquest"}')).toBe(1);
  expect(await metric(service, 'warcouncil_events_total')).toBe(version + 1);
});

test('requests are counted by route, so that no caller can add a series', async () => {
  for (const id of ['marker-1', 'marker-2']) {
    await service.get(`/v1/battles/${id}`).expect(401);
    await service.get(`/${id}`).expect(404);
  }
  expect(await requests('method="GET",route="/v1/battles/:id",status="401"')).toBe(2);
  expect(await requests('method="GET",route="unmatched",status="404"')).toBe(2);

  const { text } = await service.get('/metrics').expect('content-type', /^text\/plain.*0\.0\.4/);
  expect(text).not.toContain('marker');
});

test('open streams have a gauge, and stay out of the timings', async () => {
  const table = await exaltedBattle(service);
  for (const [, follow] of TRANSPORTS) {
    await (await follow(service, table.id, table.as('a'))).reach(1);
  }
  expect(await metric(service, 'warcouncil_open_streams')).toBe(2);

  closeStreams();
  await until(async () => (await metric(service, 'warcouncil_open_streams')) === 0);
  expect((await service.get('/metrics')).text).not.toMatch(/route="(\/graphql|.*\/stream)"/);
});
