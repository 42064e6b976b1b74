import { defineConfig, type Plugin } from 'vite';
import { compression } from 'vite-plugin-compression2';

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

export default defineConfig({
  // Relative addresses let a proxy serve the table under any path.
  base: './',
  resolve: { tsconfigPaths: true },
  plugins: [compression(), fontLicenses('alegreya-sans', 'alegreya-sc')],
  build: {
    outDir: '../../dist/public',
    emptyOutDir: false,
    license: { fileName: 'assets/licenses.md' },
  },
});
