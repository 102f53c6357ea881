import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { InputError } from "../errors.js";

export const LOOPBACK = "127.0.0.1";

/** Serves the app's one page from memory, to this machine only. No request reaches the file system. Port 0 takes a free one. */
export async function serveApp(page: Uint8Array, port: number): Promise<Server> {
  const server = createServer(({ method, url }, response) => {
    if (method !== "GET" && method !== "HEAD") response.writeHead(405, { allow: "GET, HEAD" }).end();
    else if (!/^\/(index\.html)?(\?|$)/.test(url ?? "")) response.writeHead(404).end();
    else response.writeHead(200, { "content-type": "text/html; charset=utf-8", "cache-control": "no-cache" }).end(page);
  });
  try {
    await once(server.listen(port, LOOPBACK), "listening");
  } catch (error) {
    const cause = (error as NodeJS.ErrnoException).code === "EADDRINUSE" ? "it is in use" : (error as Error).message;
    throw new InputError(`Cannot listen on port ${port}: ${cause}. Leave out --port to take a free one.`);
  }
  return server;
}
