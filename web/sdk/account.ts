// The JSON of docs/build/accounts.md.

import type { Career } from "./economy.ts";

export interface Player {
  id: string;
  name: string;
}

export interface Profile extends Player {
  guest: boolean;
  /** The ways in which the player can sign in. */
  methods?: string[];
  balance: number;
  /** By game. */
  careers?: Record<string, Career>;
}

/** Proves who somebody is. Each method reads the keys that it needs. */
export interface Login {
  method: "password" | "oidc" | "studio" | (string & {});
  name?: string;
  password?: string;
  register?: boolean;
  token?: string;
  code?: string;
  state?: string;
  verifier?: string;
}

export interface Tokens {
  token: string;
  refresh_token: string;
}

/** One way to sign in. */
export interface Method {
  name: string;
  title: string;
  /** The path at which a browser begins, if it must visit another site. */
  start?: string;
}

/** Sends a browser to a provider. The page keeps `verifier` for its login. */
export interface Redirect {
  url: string;
  verifier: string;
}
