// Serves the graphics workbench from its sources, on this machine only. Vite reloads it on each save.
import { join } from 'node:path';
import { root } from './workspace.mjs';

const themesOf = (data) => ({
  name: 'themes',
  configureServer(server) {
    server.middlewares.use('/api/themes', async (request, response) => {
      try {
        const { listThemes, readTheme } = await server.ssrLoadModule('@dcdl/themes');
        const folder = (await server.ssrLoadModule('@dcdl/files')).dataFolder(data);
        const name = request.url.slice(1);
        response.end(JSON.stringify(await (name ? readTheme(name, folder) : listThemes(folder))));
      } catch (error) {
        response.writeHead(422).end(error.message);
      }
    });
  },
});

/** `data` is the data folder whose themes it offers, if not the usual one. */
export async function serveWorkbench(data) {
  const { createServer } = await import('vite');
  const { NODE_ENV } = process.env;
  const server = await createServer({
    configFile: false,
    root: join(root, 'graphics-templates'),
    cacheDir: join(root, 'node_modules/.vite/workbench'),
    logLevel: 'warn',
    optimizeDeps: { entries: ['workbench/index.html'] },
    plugins: [themesOf(data)],
  });
  await server.listen();
  // Vite has set it, and the builds that this process starts would inherit it.
  if (NODE_ENV === undefined) delete process.env.NODE_ENV;
  return { url: `${server.resolvedUrls.local[0]}workbench/`, close: () => server.close() };
}
