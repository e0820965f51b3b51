// Builds the address of a gateway's websocket endpoint.

/** Resolves `path` against the page's own URL, with ws: for http: and wss: for https:. */
export const socketUrl = (path: string) => new URL(path, location.href).href.replace(/^http/, "ws");
