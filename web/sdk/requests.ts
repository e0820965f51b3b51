import type { ClientMessage, Refusal, Reply } from "./messages.ts";
import { maxMessageBytes, maxSaveBytes } from "./protocol-constants.ts";

/** Why a request failed. Its code is the server's, or `closed` if the client has closed. */
export class RequestError extends Error {
  override readonly name = "RequestError";
  readonly code: string;
  /** The seconds until a rate limit or a ban ends, if that is known. */
  readonly retryAfter: number | undefined;

  constructor({ code, message, retry_after }: Refusal) {
    super(message);
    this.code = code;
    this.retryAfter = retry_after;
  }
}

interface Pending {
  message: ClientMessage;
  sent: boolean;
  resolve(result: unknown): void;
  reject(error: RequestError): void;
}

/** The requests that have had no reply. */
export class Requests {
  readonly #pending = new Map<number, Pending>();
  #lastId = 0;
  #closed = false;

  /** `send` returns false while there is no connection. */
  constructor(private readonly send: (message: ClientMessage) => boolean) {}

  make(op: string, args: unknown): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const id = ++this.#lastId;
      const message: ClientMessage = { type: "request", id, op, args };
      if (this.#closed) {
        throw closed();
      }
      const [limit, code] = op === "save" ? [maxSaveBytes, "too_large"] : [maxMessageBytes, "bad_request"];
      if (new TextEncoder().encode(JSON.stringify(message)).length > limit) {
        throw new RequestError({ code, message: `that is too long to send; the most is ${limit} bytes` });
      }
      const pending = { message, sent: false, resolve, reject };
      this.#pending.set(id, pending);
      pending.sent = this.send(message);
    });
  }

  /** Sends the requests that waited for a connection. */
  flush(): void {
    for (const pending of this.#pending.values()) {
      pending.sent ||= this.send(pending.message);
    }
  }

  answer({ id, result, error }: Reply): void {
    const pending = this.#pending.get(id);
    this.#pending.delete(id);
    if (error) {
      pending?.reject(new RequestError(error));
    } else {
      pending?.resolve(result ?? {});
    }
  }

  /**
   * Fails the requests that a lost connection carried. They are not sent again, because only the caller knows
   * whether that is wanted: a line of chat could appear twice.
   */
  failSent(): void {
    const error = { code: "unavailable", message: "the connection was lost before the answer came" };
    for (const [id, { sent }] of this.#pending) {
      if (sent) {
        this.answer({ id, error });
      }
    }
  }

  close(): void {
    this.#closed = true;
    for (const { reject } of this.#pending.values()) {
      reject(closed());
    }
    this.#pending.clear();
  }
}

const closed = () => new RequestError({ code: "closed", message: "the client is closed" });

/** Makes up the `key` of a purchase. Unlike `crypto.randomUUID`, it works on a page without TLS. */
export function newKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}
