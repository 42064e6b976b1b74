import { runInContext } from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

/** Those that no test replaces. `Date` and the timers must stay where fake timers can reach them. */
const BUILT_INS =
  'Array, Float64Array, JSON, Map, Math, Number, Object, Reflect, Set, String, Symbol';

export default class extends TestEnvironment {
  async setup() {
    await super.setup();
    this.global.outside = { Date, Error, Reflect, import: (module) => import(module) };
    // The sandbox reads each global through a proxy, at many times the usual cost, and the rules
    // read `Math` in their innermost loops. A constant of the same name is found first.
    runInContext(`const { ${BUILT_INS} } = globalThis;`, this.context);
  }
}
