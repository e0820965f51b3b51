kinds:
  machine_gun:
    look: {shape: machine_gun}
    weapon: {ammunition: bullet, range: 430, scatter: 26, traverse: 300, barrel: 20, barrels: 2, spacing: 3, cooldown: 96ms, magazine: 30, reload: 1.8s}

  coaxial_gun:
    look: {shape: machine_gun}
    weapon: {ammunition: light_bullet, range: 340, scatter: 30, traverse: 300, barrel: 12, cooldown: 128ms, magazine: 20, reload: 2.4s}

  cannon:
    look: {shape: cannon}
    weapon: {ammunition: cannon_shell, range: 540, scatter: 12, traverse: 200, elevation: 35, depression: 30, barrel: 28, cooldown: 700ms, magazine: 5, reload: 2.4s}

  howitzer:
    look: {shape: howitzer}
    weapon: {ammunition: howitzer_shell, range: 640, scatter: 30, high_arc: true, aim_above: 0, traverse: 130, barrel: 24, cooldown: 800ms, magazine: 3, reload: 2.8s}

  shotgun:
    look: {shape: shotgun}
    weapon: {ammunition: pellet, range: 260, scatter: 40, traverse: 360, barrel: 14, barrels: 2, burst: 8, cooldown: 550ms, magazine: 32, reload: 1.8s}

  laser:
    look: {shape: laser}
    weapon: {ammunition: laser_beam, range: 480, scatter: 6, traverse: 220, barrel: 22, charge: 1.4s, cooldown: 450ms, magazine: 5, reload: 2s}

  missile_rack:
    look: {shape: launcher}
    weapon: {ammunition: homing_missile, range: 560, scatter: 50, traverse: 180, barrel: 14, barrels: 2, spacing: 10, burst: 2, burst_delay: 96ms, cooldown: 600ms, magazine: 6, reload: 3s}

  rocket_pods:
    look: {shape: launcher}
    weapon: {ammunition: rocket, range: 380, scatter: 28, aim_above: 4, traverse: 240, barrel: 10, barrels: 2, spacing: 20, burst: 2, burst_delay: 32ms, cooldown: 650ms, magazine: 8, reload: 3s}

  short_cannon: {extends: cannon, weapon: {range: 340, cooldown: 2s}}
  mortar: {extends: howitzer, weapon: {range: 440, cooldown: 4s, reload: 4s}}

  bullet:
    look: {shape: shell, color: "#ffe9a8"}
    shot: {damage: 15, up_to: 22}
    projectile: {speed: 900}

  light_bullet:
    extends: bullet
    shot: {damage: 5, up_to: 9}

  pellet:
    look: {shape: shell, color: "#fff3d0"}
    shot: {damage: 16, up_to: 24, knock: 14}
    projectile: {speed: 800}

  cannon_shell:
    look: {shape: shell, color: "#ffc46b"}
    shot: {damage: 80, up_to: 100, knock: 110}
    projectile: {speed: 850}
    explodes: {radius: 30, damage: 50}

  howitzer_shell:
    look: {shape: shell, color: "#ff9152"}
    shot: {damage: 80}
    # It falls faster than other shots, or a lob would be too long in the air to hit anything.
    projectile: {speed: 900, gravity: 1100}
    explodes: {radius: 80, damage: 220, knock: 240, falloff: [100%, 80%, 35%, 0]}

  laser_beam:
    look: {shape: beam, color: "#7df0ff"}
    shot: {damage: 30, up_to: 270}

  homing_missile:
    look: {shape: missile, color: "#ffd9b0"}
    shot: {damage: 50, up_to: 70}
    missile: {speed: 420, seek: 160, turning: 170}
    explodes: {radius: 30, damage: 35, knock: 50}

  rocket:
    look: {shape: missile, color: "#ffb48a"}
    shot: {damage: 25}
    projectile: {speed: 620, gravity: 120}
    explodes: {radius: 36, damage: 45, knock: 70}
