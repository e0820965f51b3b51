kinds:
  crate:
    abstract: true
    look: {shape: crate}
    pickup: {radius: 12}

  ammo_crate:
    extends: crate
    look: {color: "#c9a24a"}
    pickup:
      gives: [{kind: bullet, count: 15}, {kind: rifle_bullet, count: 40}, {kind: pellet, count: 8}]
      disguises: {kind: booby_trap, chance: 5%}

  explosives_crate:
    extends: crate
    look: {color: "#d9622b"}
    pickup:
      gives: [{kind: rocket, count: 4}, {kind: grenade, count: 3}, {kind: bomb}]
      disguises: {kind: booby_trap, chance: 10%}

  gadget_crate:
    extends: crate
    look: {color: "#9a7be0"}
    pickup:
      gives: [{kind: remote_bomb, count: 2}, {kind: mine, count: 2}, {kind: phase_bullet, count: 4}, {kind: louse, count: 2}, {kind: anti_louse_dart, count: 4}]

  first_aid_crate:
    extends: crate
    look: {color: "#f2f2f2"}
    pickup: {repair: 40, disguises: {kind: poison_crate, chance: 5%}}

  mega_health_crate: {extends: crate, look: {color: "#4d8dff"}, pickup: {repair: 100, up_to: 200}}
  speed_crate: {extends: crate, look: {color: "#ffe14d"}, pickup: {modifiers: haste}}
  quad_crate: {extends: crate, look: {color: "#d94dff"}, pickup: {modifiers: quad_damage}}
  regeneration_crate: {extends: crate, look: {color: "#ff7d9c"}, pickup: {modifiers: regeneration}}

  # The stock arenas have the next three only in disguise.
  poison_crate: {extends: crate, look: {color: "#6fbf3a"}, pickup: {modifiers: poison}}

  booby_trap:
    extends: crate
    look: {color: "#c8452f"}
    explodes: {radius: 80, damage: 70, knock: 450, walled: true}

  louse_crate:
    extends: crate
    look: {color: "#ff5c4d"}
    releases: {kind: wild_louse, count: 12}

  mystery_crate:
    extends: crate
    look: {color: "#3fc7b4"}
    pickup:
      disguises:
        - {kind: speed_crate, chance: 20%}
        - {kind: regeneration_crate, chance: 15%}
        - {kind: mega_health_crate, chance: 15%}
        - {kind: quad_crate, chance: 10%}
        - {kind: poison_crate, chance: 15%}
        - {kind: booby_trap, chance: 10%}
        - {kind: louse_crate, chance: 15%}

  haste:
    look: {shape: haste, color: "#ffe14d"}
    modifier: {lasts: 15s, speed: 160%}
  quad_damage:
    look: {shape: quad_damage, color: "#d94dff"}
    modifier: {lasts: 12s, damage: 400%}
  regeneration:
    look: {shape: regeneration, color: "#ff7d9c"}
    modifier: {lasts: 16s, on_gain: {repair: 10}, each: {repair: 2, up_to: 150}, every: 250ms}
  poison:
    look: {shape: poison, color: "#6fbf3a"}
    modifier: {lasts: 8s, speed: 80%, on_gain: {damage: 5}, each: {damage: 3}, every: 500ms, on_loss: {repair: 10}}

  supply_pad:
    visible: static
    look: {shape: pad, color: "#c9a24a"}
    dispenser:
      delay: 10s
      lots: [{kind: ammo_crate, weight: 4}, {kind: explosives_crate, weight: 3}, {kind: gadget_crate, weight: 3}]

  aid_pad:
    visible: static
    look: {shape: pad, color: "#f2f2f2"}
    dispenser: {delay: 14s, lots: {kind: first_aid_crate}}

  mystery_pad:
    visible: static
    look: {shape: pad, color: "#3fc7b4"}
    dispenser: {first: 8s, delay: 20s, lots: {kind: mystery_crate}}

  prize_pad:
    visible: static
    look: {shape: pad, color: "#d94dff"}
    dispenser:
      first: 15s
      delay: 30s
      lots: [{kind: quad_crate}, {kind: mega_health_crate}, {kind: speed_crate}, {kind: regeneration_crate}]
