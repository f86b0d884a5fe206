import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

const SUB_PATH = "/games/klondike/";
const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** A plain file server, which keeps the site under a sub-path. */
export class Site {
  /** Every file that was sent, by name. */
  readonly sent = new Map<string, Buffer>();
  /** Changes a file on its way out, holds it back, or throws to lose it. */
  edit = (_name: string, body: Buffer): Buffer | Promise<Buffer> => body;

  readonly #server;

  constructor(folder: string) {
    this.#server = createServer((request, response) => {
      const { pathname } = new URL(request.url ?? "", this.url);
      const name = pathname.startsWith(SUB_PATH) ? pathname.slice(SUB_PATH.length) || "index.html" : "missing";
      readFile(join(folder, name))
        .then((body) => this.edit(name, body))
        .then((body) => {
          this.sent.set(name, body);
          response.writeHead(200, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" }).end(body);
        })
        .catch(() => response.writeHead(404).end());
    });
  }

  url = "";

  async start(): Promise<this> {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}${SUB_PATH}`;
    return this;
  }

  /** All that was sent, gzipped. */
  kilobytes(): number {
    return [...this.sent.values()].reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000;
  }

  stop(): void {
    this.#server.close();
    this.#server.closeAllConnections();
  }
}
