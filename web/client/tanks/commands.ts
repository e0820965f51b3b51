// The keyboard and mouse bindings of a tank battle.

import { type Bindings, movementKeys } from "../battle/input.ts";
import type { SkinContext } from "../skin.ts";
import type { Stage } from "./stage.ts";
import type { Panels } from "./ui/panels.ts";

const held = {
  ...movementKeys,
  KeyQ: "strafe_left",
  KeyE: "strafe_right",
  Space: "brake",
  Mouse0: "fire",
  Mouse1: "alt_fire",
  KeyF: "alt_fire",
  Tab: "scoreboard",
};

export function bindingsOf(
  { battle, input, sound }: SkinContext,
  { orders, builder, abilities }: Stage,
  panels: Panels,
): Bindings {
  const acknowledge = (sent: boolean) => {
    if (sent) {
      sound.play({ wave: "triangle", frequency: [660, 880], seconds: 0.07, volume: 0.12 });
    }
  };
  const cancelPlacement = () => {
    builder.offer = undefined;
  };
  const defaultActions: Record<string, () => void> = {
    Mouse2: () => acknowledge(orders.attackOrMove(input.pointer)),
    Minimap2: () => acknowledge(orders.move(input.pointer)),
    Minimap0: () => battle.controls.command("beacon", { ...battle.terrain.nearest(input.pointer) }),
    KeyG: () => battle.controls.command("beacon", { ...battle.terrain.nearest(input.pointer) }),
    KeyR: () => battle.controls.command("reload"),
    KeyX: () => acknowledge(orders.stop()),
    KeyZ: () => acknowledge(orders.dismiss()),
    KeyC: () => acknowledge(orders.driveAnother()),
    KeyV: () => panels.vehiclePicker.toggle(),
    KeyH: () => panels.help.toggle(),
    Escape: () => orders.select(),
  };
  const placementActions: Record<string, () => void> = {
    Mouse0: () => builder.place(input.pointer),
    Mouse2: cancelPlacement,
    Escape: cancelPlacement,
    WheelUp: () => builder.rotate(-1),
    WheelDown: () => builder.rotate(1),
  };

  return {
    held: { ...held, ...abilities.held },
    actionFor(code) {
      if (abilities.has(code)) {
        return abilities.actionFor(code, input.pointer);
      }
      const weaponAction =
        panels.vehiclePicker.isOpen || builder.offer !== undefined ? undefined : panels.arsenal.actionFor(code);
      if (weaponAction) {
        return weaponAction;
      }
      const digit = /^Digit([1-9])$/.exec(code)?.[1];
      if (digit) {
        return () =>
          panels.vehiclePicker.isOpen ? panels.vehiclePicker.choose(+digit - 1) : builder.toggle(+digit - 1);
      }
      if (builder.offer !== undefined && code in placementActions) {
        return placementActions[code];
      }
      return code === "Mouse0" && input.shift ? () => orders.beginDrag(input.pointer) : defaultActions[code];
    },
    release(code) {
      if (code === "Mouse0") {
        orders.endDrag(input.pointer);
      }
    },
  };
}
