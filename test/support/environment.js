import { relative } from 'node:path';
import { runInContext } from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';
import { requireFresh, ROOT } from '../../scripts/parts.js';

/** Those that no test replaces. `Date` and the timers must stay where fake timers can reach them. */
const BUILT_INS =
  'Array, Float64Array, JSON, Map, Math, Number, Object, Reflect, Set, String, Symbol';

/** The test files that run each part of the build. Those in src/ run none. */
const USERS = {
  service: /^test\b/,
  client: /^test.(browser|api.(api-keys|http)\.)/,
  table: /^test.(browser|api.(api-keys|table)\.)/,
  offline: /^test.(browser|api).offline\./,
  foundry: /^test.(browser.foundry|vtt.served)\./,
  graphiql: /^test.api.api-keys\./,
};

export default class extends TestEnvironment {
  constructor(config, context) {
    super(config, context);
    this.file = relative(ROOT, context.testPath);
  }

  async setup() {
    requireFresh(Object.keys(USERS).filter((part) => USERS[part].test(this.file)));
    await super.setup();
    this.global.outside = { Date, Error, Reflect, import: (module) => import(module) };
    // The sandbox reads each global through a proxy, at many times the usual cost, and the rules
    // read `Math` in their innermost loops. A constant of the same name is found first.
    runInContext(`const { ${BUILT_INS} } = globalThis;`, this.context);
  }
}
