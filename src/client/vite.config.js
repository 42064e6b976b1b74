import { defineConfig } from 'vite';

// One ES module with no imports, which a page or a macro can load with no build step.
export default defineConfig({
  publicDir: false,
  build: {
    lib: { entry: 'src/client/browser.ts', formats: ['es'], fileName: 'client' },
    outDir: 'dist/public',
    emptyOutDir: false,
  },
});
