import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename, extname, join, sep } from 'node:path';
import { formatDiagnostic, messageOf } from '../../graph/diagnostic.ts';
import { LIMITS } from '../../graph/limits.ts';
import { parseGraph } from '../../graph/read.ts';
import { bundleNodes } from '../../project/custom-nodes/load.ts';
import { codeOf } from '../../project/files.ts';
import { UsageError } from '../../project/usage-error.ts';
import { readState, saveOver } from './edited-file.ts';
import { readImports } from './imported-files.ts';
import { CONFLICT, FILE_PATH, IMPORTS_PATH, MARKER, SESSION_PATH, type Session } from '../../project/edit-protocol.ts';

export interface EditorOptions {
  /** The folder of the prebuilt editor. */
  editor: string;
  /** The one file that may be written. */
  file?: string;
  /** Modules of custom nodes. */
  nodes?: readonly string[];
  port?: number;
}

interface Reply {
  status: number;
  type?: string;
  body?: string | Buffer;
}

const LOOPBACK = '127.0.0.1';
const USUAL_PORT = 5180;

const MEDIA_TYPES: Record<string, string | undefined> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.json': 'application/json',
  '.map': 'application/json',
  '.md': 'text/plain; charset=utf-8',
  '.wasm': 'application/wasm',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
};

const HEADERS = {
  'Cache-Control': 'no-store',
  'X-Content-Type-Options': 'nosniff',
  'Content-Security-Policy': "frame-ancestors 'none'",
  'Cross-Origin-Resource-Policy': 'same-origin',
};

const json = (status: number, value: object): Reply => ({ status, type: '.json', body: JSON.stringify(value) });
const failure = (status: number, message: string): Reply => json(status, { message });

/** Another Host is a foreign name that resolves to this machine, and another Origin is a foreign page. */
function isSameOrigin({ headers: { host, origin }, socket }: IncomingMessage): boolean {
  const hosts = [LOOPBACK, 'localhost'].map((name) => new URL(`http://${name}:${socket.localPort}`).host);
  return host !== undefined && hosts.includes(host) && (origin === undefined || origin === `http://${host}`);
}

/** Only files that are listed here are served, so no request's path ever reaches the file system. */
function listAssets(folder: string): Map<string, string> {
  if (!existsSync(join(folder, 'index.html'))) throw new UsageError('The editor is not built. Run "npm run build".');
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  const files = names.filter((name) => statSync(join(folder, name)).isFile());
  const assets = new Map(files.map((name) => [encodeURI(`/${name.replaceAll(sep, '/')}`), join(folder, name)]));
  return assets.set('/', join(folder, 'index.html'));
}

function assetReply(path: string): Reply {
  const [type, body] = [extname(path), readFileSync(path)];
  if (type !== '.html') return { status: 200, type, body };
  return { status: 200, type, body: body.toString().replace('</head>', `<meta name="${MARKER}" /></head>`) };
}

function sessionOf({ file, nodes = [] }: EditorOptions): Session {
  const name = file === undefined ? undefined : basename(file);
  try {
    return { name, nodes: nodes.length > 0 ? bundleNodes(nodes) : undefined };
  } catch (error) {
    return { name, nodesError: messageOf(error) };
  }
}

/** Undefined past the size limit. The rest is read and dropped, so that the sender still gets the answer. */
async function readBody(request: IncomingMessage): Promise<string | undefined> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    length += chunk.length;
    if (length <= LIMITS.fileBytes) chunks.push(chunk);
  }
  return length > LIMITS.fileBytes ? undefined : Buffer.concat(chunks).toString();
}

async function save(request: IncomingMessage, file: string): Promise<Reply> {
  const text = await readBody(request);
  const revision = request.headers['if-match'];
  if (text === undefined) return failure(413, `A graph file may be ${LIMITS.fileBytes / 2 ** 20} MB at most.`);
  if (revision === undefined) return failure(428, 'A save must name the revision that it replaces, in If-Match.');
  const { graph, diagnostics } = parseGraph(text);
  if (!graph) return failure(422, `That could not be opened again: ${formatDiagnostic(diagnostics[0])}`);
  const { saved, state } = saveOver(file, revision, text);
  return json(saved ? 200 : CONFLICT, state);
}

async function replyTo(request: IncomingMessage, options: EditorOptions, assets: Map<string, string>): Promise<Reply> {
  if (!isSameOrigin(request)) return failure(403, 'Only the editor on this machine may use this server.');
  const [path] = (request.url ?? '/').split('?');
  const file = path === FILE_PATH ? options.file : undefined;
  if (request.method === 'PUT' && file !== undefined) return save(request, file);
  if (request.method !== 'GET' && request.method !== 'HEAD') return failure(405, 'That cannot be written.');
  if (path === SESSION_PATH) return json(200, sessionOf(options));
  if (options.file !== undefined && (path === FILE_PATH || path === IMPORTS_PATH)) {
    const state = (path === FILE_PATH ? readState : readImports)(options.file);
    return state.revision === request.headers['if-none-match'] ? { status: 304 } : json(200, state);
  }
  const asset = assets.get(path);
  return asset === undefined ? failure(404, 'There is nothing here.') : assetReply(asset);
}

function send(response: ServerResponse, { status, type = '', body }: Reply): void {
  response.writeHead(status, { ...HEADERS, 'Content-Type': MEDIA_TYPES[type] ?? 'application/octet-stream' });
  response.end(body);
}

async function listen(server: Server, port: number | undefined): Promise<void> {
  try {
    await once(server.listen(port ?? USUAL_PORT, LOOPBACK), 'listening');
  } catch (error) {
    if (port === undefined) return listen(server, 0);
    const reason = codeOf(error) === 'EADDRINUSE' ? 'It is in use.' : messageOf(error);
    throw new UsageError(`Cannot listen on port ${port}. ${reason}`);
  }
}

/** Serves the editor on the loopback address, and saves to one file. See project/edit-protocol.ts. */
export async function serveEditor(options: EditorOptions): Promise<{ url: string; close(): Promise<void> }> {
  const assets = listAssets(options.editor);
  const server = createServer(async (request, response) => {
    send(response, await replyTo(request, options, assets).catch((error) => failure(500, messageOf(error))));
  });
  await listen(server, options.port);
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
