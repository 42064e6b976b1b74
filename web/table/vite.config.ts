import { defineConfig, type Plugin } from 'vite';
import { compression } from 'vite-plugin-compression2';

const RULES = /[\\/]src[\\/]rules[\\/]/;

/** Vite's list of licences covers code, and these packages give only fonts. */
function fontLicenses(...fonts: string[]): Plugin {
  return {
    name: 'font-licenses',
    async buildStart() {
      for (const font of fonts) {
        const license = await this.resolve(`@fontsource/${font}/LICENSE`);
        if (!license) throw new Error(`@fontsource/${font} has no licence file.`);
        const source = await this.fs.readFile(license.id);
        this.emitFile({ type: 'asset', fileName: `assets/license-${font}.md`, source });
      }
    },
  };
}

export default defineConfig(({ mode }) => ({
  // Relative addresses let a proxy serve the table under any path.
  base: './',
  resolve: { tsconfigPaths: true },
  plugins: [mode !== 'offline' && compression(), fontLicenses('alegreya-sans', 'alegreya-sc')],
  build: {
    outDir: '../../dist/public',
    emptyOutDir: false,
    // One sheet, so that no rule's weight depends on the screens that were visited.
    cssCodeSplit: false,
    // The table takes a little from the rules, and must not get the libraries that the rest needs.
    rolldownOptions: { treeshake: { moduleSideEffects: [{ test: RULES, sideEffects: false }] } },
    license: { fileName: 'assets/licenses.md' },
  },
}));
