// A stand-in for the whole web: one HTTPS server on loopback that answers for every host name.

import { execFileSync } from "node:child_process";
import type { IncomingHttpHeaders } from "node:http";
import { createServer, type Server } from "node:https";
import type { AddressInfo } from "node:net";

export interface Answer {
  body: string | Buffer;
  status?: number;
  headers?: Record<string, string>;
}

let certificate: Buffer | undefined;

export class Web {
  readonly requests: { url: string; headers: IncomingHttpHeaders }[] = [];
  readonly #answers = new Map<string, Answer>();
  readonly #server: Server;

  constructor() {
    const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=stand-in -keyout - -out -";
    certificate ??= execFileSync("openssl", request.split(" "), { stdio: "pipe" });
    this.#server = createServer({ key: certificate, cert: certificate }, ({ headers, url: path }, response) => {
      const url = `https://${headers.host ?? ""}${path ?? ""}`;
      this.requests.push({ url, headers });
      const answer = this.#answers.get(url) ?? { status: path === "/favicon.ico" ? 204 : 404, body: "" };
      response
        .writeHead(answer.status ?? 200, { "content-type": "text/html; charset=utf-8", ...answer.headers })
        .end(answer.body);
    });
  }

  /** Gives the port. */
  async listen(): Promise<number> {
    await new Promise<void>((resolve) => this.#server.listen(0, "127.0.0.1", resolve));
    return (this.#server.address() as AddressInfo).port;
  }

  serve(url: string, answer: string | Answer): void {
    this.#answers.set(url, typeof answer === "string" ? { body: answer } : answer);
  }

  close(): void {
    this.#server.close().closeAllConnections();
  }
}
