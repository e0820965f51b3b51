kinds:
  tank:
    abstract: true
    extends: crewed
    look: {shape: tank}
    sight: {range: 380}
    radar: {range: 760}
    collector: {}
    carrier: {drops: lost_cargo}
    drops: {kind: repair_kit, chance: 35%}

  light_tank:
    extends: tank
    body: {length: 30, width: 22, height: 13, mass: 1200}
    tracks: {speed: 165, reverse: 100, acceleration: 230, drag: 190, turning: 160}
    health: {points: 420}
    sight: {range: 440}
    weapons: {slots: {weapon: machine_gun}}

  medium_tank:
    extends: tank
    body: {length: 34, width: 26, height: 15, mass: 2400}
    tracks: {speed: 130, reverse: 80, acceleration: 170, drag: 170, turning: 125}
    health: {points: 600}
    weapons: {slots: {weapon: cannon}}

  # Its howitzer is slow to land, so it has a gun in the hull for whatever gets close.
  heavy_tank:
    extends: tank
    body: {length: 40, width: 30, height: 17, mass: 4800}
    tracks: {speed: 100, reverse: 65, acceleration: 120, drag: 160, turning: 95}
    health: {points: 800}
    sight: {range: 340}
    weapons:
      slots:
        - {weapon: howitzer, x: -3}
        - {weapon: coaxial_gun, x: 15, y: 8, arc: 140, trigger: alt_fire}

  buggy:
    extends: tank
    look: {shape: buggy}
    body: {length: 28, width: 18, height: 11, mass: 800}
    wheels: {speed: 230, reverse: 120, acceleration: 280, drag: 150, grip: 700, turning_radius: 56}
    health: {points: 360}
    sight: {range: 460}
    weapons: {slots: {weapon: shotgun, x: -3}}

  missile_truck:
    extends: tank
    look: {shape: truck}
    body: {length: 38, width: 22, height: 14, mass: 1800}
    wheels: {speed: 150, reverse: 90, acceleration: 170, drag: 150, turning_radius: 52}
    health: {points: 440}
    radar: {range: 900}
    weapons: {slots: {weapon: missile_rack, x: -7}}

  hover_tank:
    extends: tank
    look: {shape: hovercraft}
    body: {length: 32, width: 26, height: 13, mass: 1300}
    hover: {speed: 160, reverse: 110, strafe: 130, acceleration: 260, drag: 110, turning: 170}
    health: {points: 440}
    weapons: {slots: {weapon: laser}}

  gunship:
    extends: tank
    look: {shape: helicopter}
    body: {length: 34, width: 20, height: 14, mass: 1100}
    flight: {altitude: 58, speed: 175, reverse: 80, acceleration: 190, grip: 300, turning: 140}
    health: {points: 300}
    weapons:
      slots:
        - {weapon: rocket_pods, x: 2, arc: 200}
        - {weapon: coaxial_gun, x: 13, trigger: alt_fire}
