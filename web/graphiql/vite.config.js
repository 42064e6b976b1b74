import { defineConfig } from 'vite';

// The page is served at /graphql, so it sits in the root folder beside the war table's.
export default defineConfig({
  base: './',
  logLevel: 'error',
  build: {
    outDir: '../../dist/public',
    emptyOutDir: false,
    assetsDir: 'graphiql',
    license: { fileName: 'graphiql/licenses.md' },
    rolldownOptions: { input: `${import.meta.dirname}/graphiql.html` },
  },
});
