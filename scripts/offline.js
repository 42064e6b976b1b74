// Writes dist/public/offline.html: the war table on the local engine, in one file that fetches nothing.
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { build } from 'vite';
import { ROOT } from './parts.js';

const TABLE = join(ROOT, 'web/table');
const PAGE = join(ROOT, 'dist/public/offline.html');

/** Vite inlines no file that a page names as its icon, and the masthead shows the same one. */
const withoutIcon = {
  name: 'without-icon',
  transformIndexHtml: { order: 'pre', handler: (html) => html.replace(/<link rel="icon".*/, '') },
};

const { output } = await build({
  root: TABLE,
  mode: 'offline',
  logLevel: 'warn',
  plugins: [withoutIcon],
  resolve: {
    alias: { 'warcouncil/client': join(TABLE, 'offline/client.ts') },
    // class-validator's `module` is compiled down to ES5, whose loops are slow.
    mainFields: ['es2015', 'module'],
  },
  build: {
    write: false,
    assetsInlineLimit: Infinity,
    chunkSizeWarningLimit: Infinity,
    modulePreload: false,
    rolldownOptions: { output: { codeSplitting: false } },
  },
});

const textOf = (ending) =>
  output
    .filter(({ fileName }) => fileName.endsWith(ending))
    .map(({ code, source }) => code ?? Buffer.from(source).toString())
    .join('\n');

const hashOf = (text) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

// Either would end the script's element early, or keep it from ending.
const script = textOf('.js').replace(/<(?=\/script|!--)/gi, '\\x3c');
const style = textOf('.css');
const icon = readFileSync(join(TABLE, 'shell/seal.svg'), 'base64');
const licenses = `${readFileSync(join(ROOT, 'LICENSE'), 'utf8')}\n${textOf('.md')}`;
const policy = `default-src 'none'; script-src ${hashOf(script)}; style-src ${hashOf(style)}; img-src data:; font-src data:; base-uri 'none'`;

const page = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<title>Warcouncil</title>
<link rel="icon" href="data:image/svg+xml;base64,${icon}">
<style>${style}</style>
<script type="module">${script}</script>
<body><noscript>The war table needs JavaScript.</noscript></body>
</html>
<!--
${licenses.replaceAll('-->', '->')}
-->
`;

writeFileSync(PAGE, page);
writeFileSync(`${PAGE}.gz`, gzipSync(page));
writeFileSync(`${PAGE}.br`, brotliCompressSync(page));
