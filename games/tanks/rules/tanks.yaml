kinds:
  tank:
    abstract: true
    look: {shape: tank}
    controls: {}
    sight: {range: 380}
    radar: {range: 760}
    bot: {aim_error: 26}

  light_tank:
    extends: tank
    body: {length: 30, width: 22, height: 13, mass: 1200}
    tracks: {speed: 165, reverse: 100, acceleration: 230, drag: 190, turning: 160}
    health: {points: 420}
    sight: {range: 440}
    turret: {traverse: 300, barrel: 20}
    gun: {ammunition: bullet, range: 430, scatter: 26, magazine: 30, cooldown: 96ms, reload: 1.8s}

  medium_tank:
    extends: tank
    body: {length: 34, width: 26, height: 15, mass: 2400}
    tracks: {speed: 130, reverse: 80, acceleration: 170, drag: 170, turning: 125}
    health: {points: 600}
    turret: {traverse: 200, barrel: 28}
    gun: {ammunition: cannon_shell, range: 540, scatter: 12, magazine: 5, cooldown: 700ms, reload: 2.4s}

  heavy_tank:
    extends: tank
    body: {length: 40, width: 30, height: 17, mass: 4800}
    tracks: {speed: 100, reverse: 65, acceleration: 120, drag: 160, turning: 95}
    health: {points: 800}
    sight: {range: 340}
    turret: {traverse: 130, barrel: 24}
    gun:
      ammunition: howitzer_shell
      range: 640
      scatter: 30
      high_arc: true
      aim_above: 0
      magazine: 3
      cooldown: 800ms
      reload: 2.8s

  bullet:
    look: {shape: shell, color: "#ffe9a8"}
    projectile: {speed: 900, damage: 22, vary: 30%}

  cannon_shell:
    look: {shape: shell, color: "#ffc46b"}
    projectile: {speed: 850, damage: 100, vary: 20%}
    explodes: {radius: 30, damage: 50}

  howitzer_shell:
    look: {shape: shell, color: "#ff9152"}
    # It falls faster than other shots, or a lob would be too long in the air to hit anything.
    projectile: {speed: 900, gravity: 1100, damage: 80}
    explodes: {radius: 80, damage: 240}
