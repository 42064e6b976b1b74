import { defineConfig } from 'vite';

/** These load files of their own by path. */
const LEFT_INSTALLED = ['pg', 'pino', 'piscina'];

/** Nest imports these only for features that are not used. */
const NOT_INSTALLED = [
  /^@nestjs\/(microservices|platform-express|websockets)/,
  /^@fastify\/(multipart|view)/,
  /^@apollo\/subgraph/,
  /^class-transformer/,
  'ts-morph',
];

// The command, with its libraries. Loading their thousands of files would double its start.
export default defineConfig({
  logLevel: 'warn',
  publicDir: false,
  ssr: { noExternal: true, external: LEFT_INSTALLED },
  // class-validator's `module` is compiled down to ES5, whose loops are slow.
  environments: { ssr: { resolve: { mainFields: ['es2015', 'module'] } } },
  build: {
    ssr: 'dist/main.js',
    target: 'node20',
    emptyOutDir: false,
    license: { fileName: 'command/licenses.md' },
    rolldownOptions: {
      external: NOT_INSTALLED,
      output: {
        chunkFileNames: 'command/[name].js',
        // A DTO's class gives its name to a type in both API documents.
        keepNames: true,
        // Both shorten the parsing at each start.
        comments: false,
        charset: 'ascii',
      },
    },
  },
});
