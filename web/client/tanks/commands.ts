import { type Bindings, compass } from "../input.ts";
import type { Seat } from "../skin.ts";
import type { Stage } from "./stage.ts";
import type { Panels } from "./ui/panels.ts";

const held = {
  ...compass,
  KeyQ: "strafe_left",
  KeyE: "strafe_right",
  Space: "brake",
  Mouse0: "fire",
  Mouse1: "alt_fire",
  KeyF: "alt_fire",
  Tab: "scoreboard",
};

/** What the keyboard and mouse do in a tank battle. */
export function bindingsOf(
  { battle, input, sound }: Seat,
  { orders, builder, abilities }: Stage,
  panels: Panels,
): Bindings {
  const acknowledge = (sent: boolean) => {
    if (sent) sound.play({ wave: "triangle", hertz: [660, 880], seconds: 0.07, volume: 0.12 });
  };
  const putDown = () => {
    builder.offer = undefined;
  };
  const always: Record<string, () => void> = {
    Mouse2: () => acknowledge(orders.send(input.pointer)),
    Minimap2: () => acknowledge(orders.move(input.pointer)),
    Minimap0: () => battle.controls.command("beacon", { ...battle.terrain.nearest(input.pointer) }),
    KeyG: () => battle.controls.command("beacon", { ...battle.terrain.nearest(input.pointer) }),
    KeyR: () => battle.controls.command("reload"),
    KeyX: () => acknowledge(orders.stop()),
    KeyZ: () => acknowledge(orders.dismiss()),
    KeyC: () => acknowledge(orders.driveAnother()),
    KeyV: () => panels.garage.toggle(),
    KeyH: () => panels.help.toggle(),
    Escape: () => orders.select(),
  };
  const placing: Record<string, () => void> = {
    Mouse0: () => builder.place(input.pointer),
    Mouse2: putDown,
    Escape: putDown,
    WheelUp: () => builder.rotate(-1),
    WheelDown: () => builder.rotate(1),
  };

  return {
    held: { ...held, ...abilities.held },
    actionFor(code) {
      if (abilities.has(code)) return abilities.actionFor(code, input.pointer);
      const arming = panels.garage.shown || builder.offer !== undefined ? undefined : panels.arsenal.actionFor(code);
      if (arming) return arming;
      const digit = /^Digit([1-9])$/.exec(code)?.[1];
      if (digit) return () => (panels.garage.shown ? panels.garage.choose(+digit - 1) : builder.toggle(+digit - 1));
      if (builder.offer !== undefined && code in placing) return placing[code];
      return code === "Mouse0" && input.shift ? () => orders.beginDrag(input.pointer) : always[code];
    },
    release(code) {
      if (code === "Mouse0") orders.endDrag(input.pointer);
    },
  };
}
