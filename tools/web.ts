// A stand-in for the whole web: one HTTPS server on loopback that answers for every host name.

import { execFileSync } from "node:child_process";
import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from "node:http";
import { createServer, type Server } from "node:https";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

export interface Answer {
  body: string | Buffer;
  status?: number;
  headers?: Record<string, string>;
}

export interface Request {
  url: string;
  headers: IncomingHttpHeaders;
  body: string;
}

const selfSigned =
  "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=stand-in -addext subjectAltName=IP:127.0.0.1";

export class Web {
  /** With its key, which is made for this server alone. */
  readonly certificate = execFileSync("openssl", `${selfSigned} -keyout - -out -`.split(" "), { stdio: "pipe" });
  readonly requests: Request[] = [];
  /** Answers what has not been given a page of its own. */
  otherwise?: (request: Request) => Answer | Promise<Answer> | undefined;
  readonly #answers = new Map<string, Answer>();
  readonly #server: Server = createServer({ key: this.certificate, cert: this.certificate }, (incoming, response) => {
    this.#answer(incoming, response).catch(() => response.destroy());
  });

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

  async #answer(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const { headers, url: path = "" } = incoming;
    const request = { url: `https://${headers.host ?? ""}${path}`, headers, body: await text(incoming) };
    this.requests.push(request);
    const answer = this.#answers.get(request.url) ??
      (await this.otherwise?.(request)) ?? { status: path === "/favicon.ico" ? 204 : 404, body: "" };
    response
      .writeHead(answer.status ?? 200, { "content-type": "text/html; charset=utf-8", ...answer.headers })
      .end(answer.body);
  }
}
