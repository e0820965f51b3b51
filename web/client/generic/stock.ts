// The controls, events and components that the stock skins handle by name. The generic skin (this folder)
// shows everything else that a battle's schema declares.

const setOf = (names: string) => new Set(names.trim().split(/\s+/));

export const stock = {
  /** Held keys and commands. */
  controls: setOf(`
    forward back left right brake strafe_left strafe_right fire alt_fire
    choose place reload select cycle drive move attack stop dismiss beacon use_item drop_item`),
  events: setOf(`
    impact beam destroyed hurt hit killed empty cooling collected picked_up placed place_refused order_refused beacon
    banked`),
  /** The components whose fields or radius the stock skins show, and the engine's own. */
  components: setOf(`
    object fog body health controls orders weapons arsenal inventory modifiable teleportable lifetime projectile missile
    pickup explodes phases capture_point spawner builder match score record garrison waves
    chart workshop camp dispenser carrier loot bank`),
};
