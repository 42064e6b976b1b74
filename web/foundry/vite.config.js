import { defineConfig } from 'vite';

// One ES module with no imports. The service zips it with its manifest: see src/vtt.
export default defineConfig({
  resolve: { alias: { 'warcouncil/client': `${import.meta.dirname}/../../src/client/index.ts` } },
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  build: {
    lib: { entry: 'foundry.ts', formats: ['es'], fileName: 'warcouncil' },
    outDir: '../../dist/foundry',
    emptyOutDir: true,
    license: { fileName: 'licenses.md' },
  },
});
