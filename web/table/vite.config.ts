import { defineConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';

export default defineConfig({
  // Relative addresses let a proxy serve the table under any path.
  base: './',
  resolve: { tsconfigPaths: true },
  plugins: [compression()],
  build: {
    outDir: '../../dist/public',
    emptyOutDir: false,
    license: { fileName: 'assets/licenses.md' },
  },
});
