import { build } from 'vite';

/** One ES module with its libraries inside, and a file of their licences. It gives the code. */
export async function bundle(entry, options) {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    // class-validator's `module` is compiled down to ES5, whose loops are slow.
    resolve: { mainFields: ['es2015', 'module'] },
    build: {
      lib: { entry, formats: ['es'], fileName: 'index' },
      license: { fileName: 'licenses.md' },
      emptyOutDir: false,
      ...options,
    },
  });
  return output[0].code;
}
