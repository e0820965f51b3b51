kinds:
  goblin:
    look: {shape: goblin}
    # Goblins pass through each other, so no doorway jams.
    body: {circles: {radius: 10}, height: 20, mass: 1000, solidity: semi_solid, bounce: 0}
    controls: {}
    walker: {speed: 150}
    health: {points: 100}
    sight: {range: 420}
    collector: {}
    teleportable: {}
    modifiable: {by: [haste, quad_damage, regeneration, poison]}
    arsenal:
      weapons: [pistol, rifle, shotgun, rocket_launcher, grenade_thrower, bomb_layer, remote_layer, mine_layer, phase_gun, louse_launcher, anti_louse_gun]
    # In the order of the weapons, so that item N feeds weapon N.
    inventory:
      items:
        - {kind: bullet, start: 30, most: 60, regrows: 800ms}
        - {kind: rifle_bullet, start: 20, most: 120}
        - {kind: pellet, start: 3, most: 24}
        - {kind: rocket, start: 1, most: 10}
        - {kind: grenade, start: 2, most: 10}
        - {kind: bomb, most: 5}
        - {kind: remote_bomb, most: 4}
        - {kind: mine, most: 6}
        - {kind: phase_bullet, most: 10}
        - {kind: louse, start: 1, most: 4}
        - {kind: anti_louse_dart, start: 3, most: 12}
    bot:
      behaviour: brawl
      think: 450ms
      aim_error: 30
      lead: 60%
      easy: {think: 900ms, aim_error: 64, lead: 0}
      hard: {think: 250ms, aim_error: 10}
      effort: 200

  runt:
    extends: goblin
    body: {circles: {radius: 9}, mass: 800}
    walker: {speed: 175}
    health: {points: 80}

  brute:
    extends: goblin
    body: {circles: {radius: 11}, mass: 1400}
    walker: {speed: 128}
    health: {points: 130}
