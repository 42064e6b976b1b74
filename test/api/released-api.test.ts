import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { buildSchema, findBreakingChanges } from 'graphql';
import { breakingChanges } from '../support/breaking-changes.js';
import { RELEASES, releasedJson, releasedText } from '../support/releases.js';

const openApi = () => JSON.parse(readFileSync('openapi/openapi.json', 'utf8'));

/** The breaks that the changelog gives an upgrade step for, by the release that they break. */
const ANNOUNCED = {
  '1.1.0': [
    'post /v1/battles/{id}/heroes 201.token: it can now be null',
    'post /v1/battles/{id}/deeds body.check.dice: its maximum is tighter',
    'put /v1/battles/{id}/deeds/{deed}/ruling body.check.dice: its maximum is tighter',
  ],
};

const ANNOUNCED_IN_GRAPHQL = { '1.1.0': ['AddedHero.token changed type from String! to String.'] };

describe.each(RELEASES)('a program written against %s keeps working', (release) => {
  test('over REST', () => {
    expect(breakingChanges(releasedJson(release, 'openapi.json'), openApi())).toEqual(
      ANNOUNCED[release] ?? [],
    );
  });

  test('over GraphQL', () => {
    const released = buildSchema(releasedText(release, 'schema.graphql'));
    const current = buildSchema(readFileSync('openapi/schema.graphql', 'utf8'));
    expect(findBreakingChanges(released, current).map(({ description }) => description)).toEqual(
      ANNOUNCED_IN_GRAPHQL[release] ?? [],
    );
  });
});

describe('the comparison of OpenAPI documents', () => {
  const POOL = '/v1/exalted/rolls/pool';
  const EVENTS = '/v1/battles/{id}/events';

  function breaksAfter(change) {
    const changed = openApi();
    change(changed.components.schemas, changed.paths);
    return breakingChanges(openApi(), changed);
  }

  test.each([
    ['a route removed', (_, paths) => delete paths[POOL], 'pool: it is gone'],
    ['an operation renamed', (_, paths) => (paths[POOL].post.operationId = 'x'), 'renamed'],
    ['a status removed', (_, paths) => delete paths[POOL].post.responses[422], '422: it is gone'],
    ['a key demanded', (_, paths) => paths[POOL].post.security.shift(), 'nothing no longer admits'],
    ['a parameter removed', (_, paths) => paths[EVENTS].get.parameters.pop(), 'it is gone'],
    [
      'a parameter demanded',
      (_, paths) => paths[EVENTS].get.parameters.push({ name: 'x', in: 'query', required: true }),
      'x: it is now required',
    ],
    [
      'a body demanded',
      (_, paths) => (paths[EVENTS].get.requestBody = { required: true }),
      'body: it is now required',
    ],
    ['an input removed', (s) => delete s.PoolInput.properties.seed, 'body.seed: it is gone'],
    ['an input demanded', (s) => s.PoolInput.required.push('seed'), 'seed: it is now required'],
    ['a limit lowered', (s) => s.PoolInput.properties.dice.maximum--, 'maximum is tighter'],
    ['a limit raised', (s) => s.PoolInput.properties.dice.minimum++, 'minimum is tighter'],
    ['a result removed', (s) => delete s.PoolDie.properties.face, 'dice.face: it is gone'],
    ['a result made optional', (s) => s.PoolDie.required.shift(), 'it may now be missing'],
    [
      'a result made nullable',
      (s) => (s.PoolDie.properties.face.type = ['integer', 'null']),
      'it can now be null',
    ],
    ['a type changed', (s) => (s.PoolDie.properties.face.type = 'string'), 'no longer be integer'],
    [
      'an error code removed',
      (s) => s.Problem.properties.code.enum.shift(),
      'invalid_input is gone',
    ],
    ['an event removed', (s) => s.Event.oneOf.shift(), 'BattleStarted'],
  ])('finds %s', (_name, change, expected) => {
    expect(breaksAfter(change)).toContainEqual(expect.stringContaining(expected));
  });

  test.each([
    ['a new route', (_, paths) => (paths['/v1/new'] = paths[POOL])],
    ['a new optional input', (s) => (s.PoolInput.properties.x = { type: 'string' })],
    ['a wider limit', (s) => s.PoolInput.properties.dice.maximum++],
    ['a new result', (s) => s.PoolDie.required.push('x')],
    ['a new error code', (s) => s.Problem.properties.code.enum.push('x')],
    ['a new event', (s) => s.Event.oneOf.push({ type: 'object' })],
  ])('allows %s', (_name, change) => {
    expect(breaksAfter(change)).toEqual([]);
  });
});
