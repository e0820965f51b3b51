// What the stock client knows by name. Whatever else a battle describes is a novelty, shown from that description alone.

const setOf = (names: string) => new Set(names.trim().split(/\s+/));

export const stock = {
  /** Held keys and commands. */
  controls: setOf(`
    forward back left right brake strafe_left strafe_right fire alt_fire
    choose place reload select cycle drive move attack stop dismiss beacon`),
  events: setOf(`
    impact beam destroyed hurt hit killed empty cooling collected picked_up placed place_refused order_refused beacon`),
  /** Components that show a field or have a radius, and the engine's own fields. */
  components: setOf(`
    object fog body health controls orders weapons arsenal inventory modifiable teleportable lifetime projectile missile
    pickup explodes phases capture_point spawner builder match score record garrison waves chart workshop camp dispenser`),
};
