const GAMES = '(exalted|openquest)';

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    forbid('no-cycles', {}, { circular: true }),
    forbid('imports-resolve', {}, { couldNotResolve: true, pathNot: '^warcouncil/client$' }),
    forbid(
      'rules-know-no-service-and-no-node',
      { path: '^src/rules/' },
      {
        pathNot:
          '^src/rules/|node_modules/(@types/)?(@noble/hashes|dequal|json-merge-patch|lru-cache|seedrandom)/',
      },
    ),
    forbid(
      'engine-games-and-rolls-know-no-nest-and-no-node',
      { path: '^src/(engine|games|rolls)/' },
      {
        pathNot:
          '^src/(rules|engine|games|rolls)/|node_modules/(@noble/hashes|class-validator|dequal|safe-stable-stringify|uuid)/',
      },
    ),
    forbid(
      'local-knows-no-nest-and-no-node',
      { path: '^src/local/' },
      { pathNot: '^src/(rules|engine|games|rolls|client|local)/|node_modules/(fflate|p-limit)/' },
    ),
    forbid('engine-knows-no-game', { path: '^src/engine/' }, { path: '^src/(games|rolls)/' }),
    forbid(
      'shared-code-names-no-game',
      {
        path: '^src/',
        pathNot: `^src/((rules|games)/${GAMES}/|games/games\\.ts|rolls/batch/|client/|cli/verify\\.ts)`,
      },
      { path: `^src/(rules|games)/${GAMES}/` },
    ),
    forbid(
      'games-keep-apart',
      { path: `^src/(?:rules|games)/${GAMES}/` },
      { path: `^src/(rules|games)/${GAMES}/`, pathNot: '^src/(rules|games)/$1/' },
    ),
    forbid(
      'shared-screens-name-no-game',
      { path: '^web/table/', pathNot: `^web/table/games/(${GAMES}/|(games|setups)\\.ts)` },
      { path: `^(web/table/games|src/rules)/${GAMES}/` },
    ),
    forbid(
      'games-screens-keep-apart',
      { path: `^web/table/games/${GAMES}/` },
      {
        path: `^(web/table/games|src/rules)/${GAMES}/`,
        pathNot: '^(web/table/games|src/rules)/$1/',
      },
    ),
    forbid(
      'platform-is-the-floor',
      { path: '^src/platform/' },
      { path: '^src/(?!platform/|engine/|rules/)' },
    ),
    forbid(
      'storage-knows-no-caller',
      { path: '^src/storage/' },
      { path: '^src/(?!storage/|platform/|engine/|rules/)' },
    ),
    forbid('workers-know-no-battles', { path: '^src/workers/' }, { path: '^src/battles/' }),
    forbid('client-stands-alone', { path: '^src/client/' }, { path: '^src/(?!client/)' }),
    forbid(
      'table-knows-only-client-and-rules',
      { path: '^web/' },
      { path: '^src/(?!(client|local)/index\\.ts|rules/)' },
    ),
  ],
  options: {
    exclude: '\\.test\\.ts$',
    doNotFollow: 'node_modules',
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default'],
    },
  },
};
