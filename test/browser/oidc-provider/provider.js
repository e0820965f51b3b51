// Serves the npm package oidc-provider over TLS on loopback. Usage: node provider.js CERTIFICATE KEY
//
// It prints its issuer, and then answers each line of JSON on its input with one line:
//   {"client": {...}, "keys": ["new", "old"]}  registers a client and publishes keys, of which the first signs
//   {"subject": "ann"}                         issues an ID token, as a native app would have
// It exits when its input ends.

import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:https";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import Provider from "oidc-provider";

// The library's notices must not get among the answers.
console.info = console.warn;

const [cert, key] = process.argv.slice(2).map((path) => readFileSync(path));
const signingKeys = new Map();
let provider;
let clientId;

const server = createServer({ cert, key }, (request, response) => {
  const handle = request.url.startsWith("/interaction/") ? interact : provider.callback();
  handle(request, response).catch((error) => response.writeHead(500).end(String(error)));
});
await once(server.listen(0, "127.0.0.1"), "listening");
const issuer = `https://127.0.0.1:${server.address().port}`;

function signingKey(kid) {
  if (!signingKeys.has(kid)) {
    const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
    signingKeys.set(kid, { ...privateKey.export({ format: "jwk" }), kid });
  }
  return signingKeys.get(kid);
}

function configure({ client, keys }) {
  clientId = client.client_id;
  provider = new Provider(issuer, {
    clients: [client],
    jwks: { keys: keys.map(signingKey) },
    // Cookies ignore the port, so two providers on this host would overwrite each other's sessions.
    cookies: { keys: ["only for tests"], names: { session: `session_${server.address().port}` } },
    claims: { profile: ["nickname"] },
    conformIdTokenClaims: false,
    findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub, nickname: sub }) }),
    // The library's own pages load a font from the internet.
    features: { devInteractions: { enabled: false }, rpInitiatedLogout: { enabled: false } },
    renderError: (context, error) => {
      context.body = error;
    },
  });
  return "ready";
}

/** Asks for a name, and signs that person in with their consent. */
async function interact(request, response) {
  if (request.method === "GET") {
    response.writeHead(200, { "Content-Type": "text/html" });
    // Without an icon the browser asks for one, and logs the 404 as an error.
    response.end(`<link rel="icon" href="data:,">
      <form method="post"><input id="subject" name="subject"><button id="approve">Sign in</button></form>`);
    return;
  }
  const accountId = new URLSearchParams(await text(request)).get("subject");
  const grant = new provider.Grant({ accountId, clientId });
  grant.addOIDCScope("openid profile");
  await provider.interactionFinished(request, response, {
    login: { accountId },
    consent: { grantId: await grant.save() },
  });
}

async function issueToken(sub) {
  const token = new provider.IdToken({ sub }, { client: await provider.Client.find(clientId) });
  token.scope = "openid";
  return token.issue({ use: "idtoken" });
}

console.log(issuer);
for await (const line of createInterface({ input: process.stdin })) {
  const order = JSON.parse(line);
  console.log(order.subject ? await issueToken(order.subject) : configure(order));
}
process.exit();
