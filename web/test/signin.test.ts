import assert from "node:assert/strict";
import { test } from "node:test";
import { beginSignIn, signInMethods } from "../sdk/index.ts";

test("signing in keeps a proxy's path prefix", async (t) => {
  for (const page of ["/game", "/game/", "/game/?a=1#b", "/game/index.html", "/game/ws"]) {
    const asked: string[] = [];
    t.mock.method(globalThis, "fetch", async (url: URL) => {
      asked.push(url.pathname);
      return Response.json({});
    });
    await signInMethods(`https://play.example${page}`);
    await beginSignIn(`https://play.example${page}`, "/signin/oidc/start", "https://play.example/game/");
    assert.deepEqual(asked, ["/game/signin", "/game/signin/oidc/start"], page);
  }
});
