kinds:
  pistol:
    look: {shape: pistol}
    hand_weapon: {ammunition: bullet, range: 420, cooldown: 350ms, spread: 3}
  rifle:
    look: {shape: rifle}
    hand_weapon: {ammunition: rifle_bullet, range: 520, cooldown: 128ms, spread: 6}
  shotgun:
    look: {shape: shotgun}
    hand_weapon: {ammunition: pellet, range: 220, cooldown: 850ms, count: 7, spread: 22}
  rocket_launcher:
    look: {shape: rocket_launcher}
    hand_weapon: {ammunition: rocket, range: 520, cooldown: 950ms}
  grenade_thrower:
    look: {shape: grenade}
    hand_weapon: {ammunition: grenade, range: 280, throw: 496, cooldown: 750ms}
  bomb_layer:
    look: {shape: bomb}
    hand_weapon: {ammunition: bomb, range: 90, cooldown: 600ms}
  remote_layer:
    look: {shape: remote_bomb}
    hand_weapon: {ammunition: remote_bomb, range: 90, throw: 280, cooldown: 600ms}
  mine_layer:
    look: {shape: mine}
    hand_weapon: {ammunition: mine, range: 90, cooldown: 600ms}
  phase_gun:
    look: {shape: phase_gun}
    hand_weapon: {ammunition: phase_bullet, range: 420, cooldown: 600ms}
  louse_launcher:
    look: {shape: louse_launcher}
    hand_weapon: {ammunition: louse, range: 400, cooldown: 1s}
  anti_louse_gun:
    look: {shape: anti_louse_gun}
    hand_weapon: {ammunition: anti_louse_dart, range: 400, cooldown: 300ms}

  bullet:
    look: {shape: bullet, color: "#ffe9a8"}
    shot: {damage: 14}
    projectile: {speed: 700, gravity: 0}
    lifetime: {after: 800ms}

  rifle_bullet:
    extends: bullet
    shot: {damage: 10}
    projectile: {speed: 950}

  pellet:
    extends: bullet
    look: {shape: pellet, color: "#fff3d0"}
    shot: {damage: 10, knock: 30}
    lifetime: {after: 350ms}

  rocket:
    extends: bullet
    look: {shape: rocket, color: "#ff9152"}
    shot: {damage: 20}
    projectile: {speed: 430}
    lifetime: {after: 1.6s}
    explodes: {radius: 64, damage: 65, knock: 380, walled: true}
    hazard: {radius: 40}

  phase_bullet:
    extends: bullet
    look: {shape: phase_bullet, color: "#c38bff"}
    shot: {damage: 0}
    phases: {}

  anti_louse_dart:
    extends: bullet
    look: {shape: dart, color: "#7df0ff"}
    shot: {damage: 0}
    projectile: {speed: 1000}
    vanishes: {}

  # Low enough for shots to pass over.
  charge:
    abstract: true
    body: {circles: {radius: 6}, height: 6, mass: 2000, solidity: semi_solid}
    slides: {drag: 440}

  grenade:
    extends: charge
    look: {shape: grenade}
    body: {circles: {radius: 4}, bounce: 65%}
    lifetime: {after: 1.4s, shown: true}
    explodes: {radius: 84, damage: 85, knock: 400, falloff: [100%, 80%, 0], walled: true}
    hazard: {radius: 70, own: true}

  bomb:
    extends: charge
    look: {shape: bomb}
    body: {circles: {radius: 8}}
    lifetime: {after: 2.5s, shown: true}
    explodes: {radius: 150, damage: 170, knock: 500, falloff: [100%, 90%, 45%, 0], walled: true}
    hazard: {radius: 140, own: true}

  remote_bomb:
    extends: charge
    look: {shape: remote_bomb}
    remote: {}
    lifetime: {after: 45s, quietly: true}
    explodes: {radius: 110, damage: 130, knock: 450, falloff: [100%, 85%, 0], walled: true}
    hazard: {radius: 70}

  mine:
    extends: charge
    look: {shape: mine}
    body: {circles: {radius: 8}, height: 3, solidity: solid}
    dies_on_collision: {except: mine, arming: 700ms}
    lifetime: {after: 45s, quietly: true}
    explodes: {radius: 60, damage: 110, knock: 400, walled: true}
    hazard: {radius: 50}

  crawler:
    abstract: true
    body: {circles: {radius: 6}, height: 12, mass: 100}
    dies_on_collision: {except: [louse, wild_louse, anti_louse_dart]}
    teleportable: {}
    hazard: {radius: 50}

  louse:
    extends: crawler
    look: {shape: louse, color: "#b6ff5c"}
    louse: {speed: 170, turning: 300, scent: 480}
    leash: {wild: wild_louse, cut_by: anti_louse_dart}
    sight: {range: 320}
    lifetime: {after: 10s, shown: true}
    explodes: {radius: 72, damage: 120, knock: 400, walled: true}
    releases: {kind: phosphor}

  wild_louse:
    extends: crawler
    look: {shape: louse, color: "#ff5c4d"}
    # 600 ms gives the lice from a crate time to scatter, and whoever opened it time to run.
    louse: {speed: 340, turning: 600, scent: 260, daze: 600ms}
    dies_on_collision: {arming: 600ms}
    lifetime: {after: 8s}
    explodes: {radius: 48, damage: 45, knock: 250, walled: true}

  phosphor:
    look: {shape: phosphor, color: "#b6ff5c"}
    area_effect: {radius: 44, dose: {damage: 6}, falloff: [100%, 100%, 30%]}
    lifetime: {after: 3s, shown: true}
    hazard: {radius: 50, own: true}
