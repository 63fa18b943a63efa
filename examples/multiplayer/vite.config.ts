import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { compile, parseGraph } from 'locograph';
import { locograph } from 'locograph/vite';
import { defineConfig, type Plugin } from 'vite';
import { createGameServer, runInRealTime } from './src/server.ts';

/** Runs the game's server on the port that serves the page. It works on any Node HTTP server. */
function gameServer(): Plugin {
  return {
    name: 'game-server',
    configureServer({ httpServer }) {
      const file = createRequire(import.meta.url).resolve('locograph/graphs/third-person.graph.json');
      const { graph } = parseGraph(readFileSync(file));
      const program = graph && compile(graph).program;
      if (!program || !httpServer) throw new Error('The game needs a graph with no errors, and an HTTP server.');
      httpServer.once('close', runInRealTime(createGameServer(httpServer, program)));
    },
  };
}

export default defineConfig({ plugins: [locograph(), gameServer()], server: { host: '127.0.0.1' } });
