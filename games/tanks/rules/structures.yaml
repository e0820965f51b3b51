kinds:
  # A mode's seat extends this to let its player place structures.
  engineer:
    abstract: true
    builder:
      offers:
        - {kind: barricade, cost: 20}
        - {kind: radar_mast, cost: 50}
        - {kind: gun_turret, cost: 100}
        - {kind: cannon_turret, cost: 140}
        - {kind: missile_turret, cost: 160}
        - {kind: laser_turret, cost: 180}
      funds: 100
      income: 5
      bounty: 5
      purse: 400

  structure:
    abstract: true
    visible: remembered

  turret:
    abstract: true
    extends: structure
    look: {shape: turret}
    body: {circles: {radius: 16}, height: 20}
    health: {points: 700}
    sight: {range: 400}
    controls: {}
    sentry: {}

  # Light enough for a tank to shove into a better place, or out of a good one.
  gun_turret:
    extends: turret
    body: {scale: 0.85, mass: 3000}
    slides: {drag: 300}
    health: {points: 500}
    weapons: {slots: {weapon: machine_gun}}

  cannon_turret:
    extends: turret
    weapons: {slots: {weapon: cannon}}

  laser_turret:
    extends: turret
    weapons: {slots: {weapon: laser}}

  missile_turret:
    extends: turret
    weapons: {slots: {weapon: missile_rack}}

  bunker:
    extends: structure
    look: {shape: bunker}
    body: {length: 72, width: 72, height: 26}
    health: {points: 6000}
    sight: {range: 460}
    radar: {range: 900}
    controls: {}
    sentry: {}
    weapons: {slots: [{weapon: coaxial_gun, x: 20, y: -20}, {weapon: coaxial_gun, x: 20, y: 20}]}

  radar_mast:
    extends: structure
    look: {shape: mast}
    body: {circles: {radius: 10}, height: 40}
    health: {points: 250}
    sight: {range: 520, mast: 40}
    radar: {range: 1100}

  barricade:
    extends: structure
    look: {shape: wall}
    body: {length: 14, width: 64, height: 20}
    health: {points: 1200}
