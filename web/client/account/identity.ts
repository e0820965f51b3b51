// Who this window is. The device keeps one player, and any other lasts as long as the window.

import { type Client, newKey, type Player, type Tokens } from "../../sdk/index.ts";
import { Saved } from "../saved.ts";

export interface Identity extends Player, Tokens {}

const onDevice = new Saved<Identity>("player", localStorage);
const inWindow = new Saved<Identity>("player");
/** Names the page that is connected as a player. One that crashed leaves it behind, which costs the next a click. */
const claimOn = (id: string) => new Saved<string>(`open:${id}`, localStorage);
const page = newKey();
/** Whom this page last was. */
let own: string | undefined;

export const keptIdentity = () => inWindow.value ?? onDevice.value;

export const isOpenElsewhere = ({ id }: Player) => (claimOn(id).value ?? page) !== page;

/** It never displaces the device's player, who may be a guest with no other way in. */
export function keepIdentity({ welcome, profile, tokens }: Client): void {
  if (!welcome || !tokens) return;
  const { id, name } = profile ?? welcome.player;
  own = id;
  inWindow.value = undefined;
  ((onDevice.value?.id ?? id) === id ? onDevice : inWindow).value = { id, name, ...tokens };
  claimOn(id).value = page;
}

export function releaseIdentity(): void {
  if (own && claimOn(own).value === page) claimOn(own).value = undefined;
}

export function forgetIdentity(): void {
  // Tokens that were refused at once were never this page's own.
  const id = own ?? keptIdentity()?.id;
  for (const place of [inWindow, onDevice]) if (place.value?.id === id) place.value = undefined;
  own = undefined;
}

addEventListener("pagehide", releaseIdentity);
